// Trend prints the milliseconds per rock of each record that git holds, oldest first. Run it as
// "make trend". Only rows from the same processor can be compared.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"text/tabwriter"

	"github.com/clast-rocks/clast/bench/internal/results"
)

func main() {
	log.SetFlags(0)
	flag.Usage = func() { log.Print("usage: trend [WORKLOAD...]") }
	flag.Parse()
	workloads := flag.Args()
	if len(workloads) == 0 {
		workloads = []string{"Rock/plain", "Rock/buried", "Rock/faceted", "Field/rough", "Bar/unique"}
	}
	if err := printTrend(workloads); err != nil {
		log.Fatal("trend: ", err)
	}
}

func printTrend(workloads []string) error {
	history, err := results.Stdout(exec.Command("git", "log", "--reverse", "--diff-filter=AM", "--format=%h %cs", "--", results.Record))
	if err != nil {
		return err
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "commit\tdate\t%s\tms per rock on\n", strings.Join(workloads, "\t"))
	for line := range strings.Lines(string(history)) {
		commit, date, _ := strings.Cut(strings.TrimSpace(line), " ")
		record, err := results.Stdout(exec.Command("git", "show", commit+":"+results.Record))
		if err != nil {
			return err
		}
		var set results.Set
		if err := set.Add(record); err != nil {
			return fmt.Errorf("%s: %w", commit, err)
		}
		fmt.Fprintf(w, "%s\t%s\t", commit, date)
		best := set.BackEnds()[0]
		for _, name := range workloads {
			if ms := set.Median(name+results.BackEndKey+best, "ms/rock"); ms > 0 {
				fmt.Fprintf(w, "%.3g", ms)
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintf(w, "%s, %s\n", set.Config["cpu"], best)
	}
	return w.Flush()
}
