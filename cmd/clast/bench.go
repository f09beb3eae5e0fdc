package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/internal/input"
)

type benchFlags struct {
	pattern string
	count   int
	list    bool
}

func (a *app) benchCommand() *cobra.Command {
	var flags benchFlags
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time clast on this machine",
		Long: `Time clast's named workloads, print the results in Go's benchmark format, and compare
them with the documented baselines.

The long workloads run only if --run picks them. They write up to 3 GB to the temporary
folder, and remove it. Each workload fixes its own number of threads.`,
		Example: `  clast bench --run Rock/plain
  clast bench --list`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			workloads, err := flags.choose()
			if err != nil {
				return err
			}
			if flags.list {
				return a.listWorkloads(workloads)
			}
			return a.measure(cmd, workloads, flags.count)
		},
	}
	cmd.Flags().StringVar(&flags.pattern, "run", "", "run the workloads whose names match `REGEXP` (default: all but the long ones)")
	cmd.Flags().IntVar(&flags.count, "count", 1, "measure each workload `N` times")
	cmd.Flags().BoolVar(&flags.list, "list", false, "print the names of the workloads, and run none")
	return cmd
}

func (f *benchFlags) choose() ([]bench.Workload, error) {
	if f.count < 1 {
		return nil, input.Errorf("--count is %d: give 1 or more", f.count)
	}
	pattern, err := regexp.Compile("(?i)" + f.pattern)
	if err != nil {
		return nil, input.Errorf("--run: %w; give a regular expression such as 'Rock|Hull'", err)
	}
	chosen := slices.DeleteFunc(bench.Workloads(), func(w bench.Workload) bool {
		if f.pattern == "" {
			return w.Long && !f.list
		}
		return !pattern.MatchString(w.Name) && !pattern.MatchString("Benchmark"+w.Name)
	})
	if len(chosen) == 0 {
		return nil, input.Errorf("--run %q matches no workload; clast bench --list prints their names", f.pattern)
	}
	return chosen, nil
}

func (a *app) listWorkloads(workloads []bench.Workload) error {
	if a.json {
		return a.printJSON(workloads)
	}
	for _, w := range workloads {
		line := w.Name
		if w.Long {
			line += " (long)"
		}
		if _, err := fmt.Fprintln(a.stdout, line); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) measure(cmd *cobra.Command, workloads []bench.Workload, count int) error {
	if !a.json {
		fmt.Fprint(a.stdout, bench.Header())
	}
	var results []bench.Result
	for range count {
		for _, w := range workloads {
			result, err := w.Measure(cmd.Context())
			if err == nil && !a.json {
				_, err = fmt.Fprintln(a.stdout, result)
			}
			if err != nil {
				return err
			}
			results = append(results, result)
		}
	}
	a.compareWithBaselines(workloads, results)
	return a.printJSON(results)
}

func (a *app) compareWithBaselines(workloads []bench.Workload, results []bench.Result) {
	var lines []string
	for _, w := range workloads {
		b := w.Baseline
		var values []float64
		for _, r := range results {
			if r.Name == w.Name && b.Value > 0 {
				values = append(values, r.Value(b.Unit))
			}
		}
		if len(values) == 0 {
			continue
		}
		slices.Sort(values)
		median := values[len(values)/2]
		lines = append(lines, fmt.Sprintf("  %-13s %s against %s, or %s times as fast", w.Name,
			bench.Metric{Value: median, Unit: b.Unit}, b, humanize.Comma(int64(b.Value/median))))
	}
	if len(lines) > 0 {
		a.notef("\nBeside the documented baselines, which were measured on another machine:\n%s", strings.Join(lines, "\n"))
	}
}
