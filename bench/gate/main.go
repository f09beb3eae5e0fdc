// Gate fails if the working tree is slower than a base commit. It builds both alike and runs them in
// turns on this machine, since times stored on another say nothing. Run it as "make gate".
//
// It exits with 0 for a pass, 1 for a failure, and 3 if the machine was too noisy to tell.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
)

const (
	exitFailed       = 1
	exitInconclusive = 3
)

type options struct {
	base, pattern string
	rounds        int
	long          bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.base, "base", "", "the `commit` to compare with (default: where this branch left main, or on main the last commit)")
	flag.StringVar(&o.pattern, "run", "", "gate only the workloads that match this `regexp`")
	flag.IntVar(&o.rounds, "rounds", minRounds, "turns for each build")
	flag.BoolVar(&o.long, "long", false, "gate the long workloads too")
	flag.Parse()

	findings, err := o.run()
	if err != nil {
		log.Fatal("gate: ", err)
	}
	for _, f := range findings {
		fmt.Printf("%s: %s\n", f.verdict, f.reason)
	}
	verdict := worst(findings)
	fmt.Println("gate:", verdict)
	switch verdict {
	case failed:
		os.Exit(exitFailed)
	case inconclusive:
		os.Exit(exitInconclusive)
	}
}

func (o options) run() (findings []finding, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := regexp.Compile(o.pattern)
	if err != nil {
		return nil, err
	}
	if o.rounds < minRounds {
		return nil, fmt.Errorf("-rounds is %d, but a verdict needs at least %d", o.rounds, minRounds)
	}
	dir, err := os.MkdirTemp("", "clast-gate-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	head, err := buildFrom(ctx, ".", filepath.Join(dir, "head"))
	if err != nil {
		return nil, err
	}
	base, findings, err := buildBase(ctx, o.base, dir)
	if err != nil {
		return nil, err
	}
	waived, err := newWaivers(base.waivers, head.waivers)
	if err != nil {
		return nil, err
	}
	g := gate{rounds: o.rounds, waived: waived, measure: func(side side, name string) ([]byte, error) {
		if side == headSide {
			return head.measure(ctx, name)
		}
		return base.measure(ctx, name)
	}}
	plan := planOf(base.workloads, head.workloads, chosen, o.long)
	if len(slices.Concat(plan.shared, plan.added, plan.vanished)) == 0 {
		return nil, fmt.Errorf("-run %q matches no workload; clast bench --list prints them, and the long ones need -long", o.pattern)
	}
	more, err := g.run(plan)
	if err == nil && len(plan.shared) > 0 {
		err = printTable(ctx, dir, &g.shown)
	}
	return append(findings, more...), err
}

// printTable has benchstat compare the times of each workload's last run.
func printTable(ctx context.Context, dir string, t *trial) error {
	args := []string{"tool", "benchstat", "-alpha", fmt.Sprint(alpha), "-filter", ".unit:ns/op"}
	for side, name := range [...]string{baseSide: "base", headSide: "head", controlSide: "control"} {
		path := filepath.Join(dir, name+".txt")
		if err := os.WriteFile(path, []byte(t[side].Text()), 0o666); err != nil {
			return err
		}
		args = append(args, name+"="+path)
	}
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
