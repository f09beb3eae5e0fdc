package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"runtime/trace"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/timing"
)

type profileFlags struct {
	cpu, memory, trace string
	timings            bool
}

func (p *profileFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&p.cpu, "cpuprofile", "", "write a CPU profile, labelled by stage, to `FILE`")
	flags.StringVar(&p.memory, "memprofile", "", "write a memory profile to `FILE`")
	flags.StringVar(&p.trace, "trace", "", "write an execution trace to `FILE`")
	flags.BoolVar(&p.timings, "timings", false, "print the time spent in each stage")
}

// startProfiles begins what the profiling flags ask for. Call stop even if it fails.
func (a *app) startProfiles(cmd *cobra.Command) (stop func() error, err error) {
	var stops []func() error
	stop = func() (err error) {
		for _, s := range stops {
			err = errors.Join(err, s())
		}
		return err
	}
	for _, p := range []struct {
		path       string
		begin, end func(io.Writer) error
	}{
		{a.profile.cpu, pprof.StartCPUProfile, func(io.Writer) error { pprof.StopCPUProfile(); return nil }},
		{a.profile.trace, trace.Start, func(io.Writer) error { trace.Stop(); return nil }},
		{a.profile.memory, func(io.Writer) error { return nil }, func(w io.Writer) error { runtime.GC(); return pprof.WriteHeapProfile(w) }},
	} {
		if p.path == "" {
			continue
		}
		f, err := createProfile(p.path)
		if err != nil {
			return stop, err
		}
		stops = append(stops, func() error { return errors.Join(p.end(f), f.Close()) })
		if err := p.begin(f); err != nil {
			return stop, err
		}
	}
	if a.profile.timings || a.profile.cpu != "" {
		ctx, ledger := timing.With(cmd.Context())
		cmd.SetContext(ctx)
		if a.profile.timings {
			stops = append(stops, func() error { return printTimings(a.stderr, ledger) })
		}
	}
	return stop, nil
}

// createProfile replaces only an earlier profile or trace. Whoever takes --trace for a switch, and
// writes "clast field --trace scene.yaml", would otherwise lose the scene.
func createProfile(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isProfile(path) {
		return nil, input.Errorf("%s is not a profile, and would be replaced by one: follow the flag with a new file's name", path)
	}
	f, err := os.Create(path)
	if err != nil {
		return nil, input.Errorf("cannot write the profile: %w; name a file in a folder that exists", err)
	}
	return f, nil
}

func isProfile(path string) bool {
	const gzipped, traced = "\x1f\x8b", "go 1."
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, int64(len(traced)))) // what cannot be read matches neither
	return strings.HasPrefix(string(head), gzipped) || string(head) == traced
}

func printTimings(w io.Writer, ledger *timing.Ledger) error {
	stages, rocks := ledger.Totals()
	total := timing.Stage{Name: "total"}
	for _, s := range stages {
		total.Time += s.Time
	}
	if total.Time == 0 {
		return nil
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "stage\tthread seconds\tshare\tms per rock")
	for _, s := range append(stages, total) {
		if s.Time < total.Time/2000 {
			continue // it would print as 0.0%
		}
		fmt.Fprintf(table, "%s\t%.3f\t%.1f%%\t%s\n", s.Name, s.Time.Seconds(), 100*s.Time.Seconds()/total.Time.Seconds(), msPerRock(s.Time, rocks))
	}
	return table.Flush()
}
