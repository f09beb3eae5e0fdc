package slurm

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"

	"github.com/clast-rocks/clast/internal/input"
)

// Submitted holds the ids that Slurm gave a job.
type Submitted struct {
	Array int64 `json:"array"`
	Merge int64 `json:"merge"`
}

// Submit runs the job's script. What sbatch has to say goes to messages.
func (j Job) Submit(ctx context.Context, messages io.Writer) (ids Submitted, err error) {
	text, err := j.Script()
	if err != nil {
		return ids, err
	}
	if _, err := exec.LookPath("sbatch"); err != nil {
		return ids, input.Errorf("sbatch is not on the PATH: submit from a login node, or print the script and run it there")
	}
	if _, set := os.LookupEnv("SBATCH_ARRAY_INX"); set {
		return ids, input.Errorf("SBATCH_ARRAY_INX would make an array of the merge too: unset it, and give --array among sbatch's options")
	}
	sh := exec.CommandContext(ctx, "sh", "-c", text)
	sh.Stderr = messages
	out, err := sh.Output()
	_, scanErr := fmt.Sscanf(string(out), "array %d\nmerge %d", &ids.Array, &ids.Merge)
	switch {
	case err != nil && ids.Array != 0:
		return ids, fmt.Errorf("sbatch took array %d, but failed on its merge (%w): run clast merge when the array has ended", ids.Array, err)
	case err != nil:
		return ids, fmt.Errorf("sbatch did not take the array, or waited for it and a task failed: %w", err)
	case scanErr != nil:
		return ids, fmt.Errorf("sbatch gave no job ids: %q", out)
	}
	return ids, nil
}
