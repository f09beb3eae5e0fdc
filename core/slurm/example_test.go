package slurm_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/clast-rocks/clast/core/slurm"
)

func ExampleJob_Script() {
	script, err := slurm.Job{Program: "clast", Scene: "reef.yaml", Dir: "reef", Shards: 64}.Script()
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, "#SBATCH --array") {
			fmt.Print(line)
		}
	}
	// Output: #SBATCH --array=0-63
}
