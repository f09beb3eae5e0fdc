package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/viterin/vek"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
)

// comparison is one side-by-side run of clast and its peers.
type comparison struct {
	clast, programs string
	gdalPrograms    string
	backEnds        []string
	rounds          int
	dir             string // for inputs and outputs
}

// contender is a workload of clast's, or a peer's counterpart.
type contender struct {
	name string
	pace pace
	// check, if not nil, runs before the first turn, and compares a peer's answers with ours.
	check func(context.Context) error
	turn  func(context.Context) ([]byte, error)
}

// pace says how many turns a contender has.
type pace int

const (
	everyRound pace = iota
	// everyLap is for those that take a fraction of a second, less than one spell of a shared machine.
	everyLap
	everySecondRound
	once // in the middle, for those that take half a minute
)

// laps is how many a round has.
const laps = 8

func (p pace) has(round, lap, rounds int) bool {
	return p == everyLap || lap == 0 && (p == everyRound || p == everySecondRound && round%2 == 0 || p == once && round == rounds/4*2)
}

// takeTurns gives the contenders their turns lap by lap, so that a slow spell of the machine falls on all.
func (c *comparison) takeTurns(ctx context.Context, targets []score.Target, set *results.Set) error {
	contenders := c.contenders(targets)
	for round := range c.rounds {
		log.Printf("round %d of %d", round+1, c.rounds)
		for lap := range laps {
			for _, p := range contenders {
				if !p.pace.has(round, lap, c.rounds) {
					continue
				}
				if err := p.takeTurn(ctx, round+lap == 0, set); err != nil {
					return fmt.Errorf("%s: %w", p.name, err)
				}
			}
		}
	}
	return nil
}

func (p contender) takeTurn(ctx context.Context, first bool, set *results.Set) error {
	if first && p.check != nil {
		if err := p.check(ctx); err != nil {
			return err
		}
	}
	text, err := p.turn(ctx)
	if err != nil {
		return err
	}
	return set.Add(text)
}

// contenders lists each side of the targets once, a peer right after the workload that it is compared with.
func (c *comparison) contenders(targets []score.Target) (list []contender) {
	for _, t := range targets {
		for _, backEnd := range c.backEnds {
			ours, other := t.Names(backEnd)
			for _, name := range []string{ours, other} {
				if name != "" && !slices.ContainsFunc(list, func(p contender) bool { return p.name == name }) {
					list = append(list, c.contender(name))
				}
			}
		}
	}
	return list
}

func (c *comparison) contender(name string) contender {
	for _, h := range job.AllHulls() {
		switch name {
		case "Qhull/" + h.Name():
			return c.hullPeer(name, "qhull", h, 1e-9)
		case "Bullet/" + h.Name():
			return c.hullPeer(name, "bullet", h, 1e-3) // it rounds points to a grid of about 10⁴ steps
		}
	}
	for _, p := range job.Piles() {
		if name == "Jolt/"+p.Shape {
			return c.jolt(name, p)
		}
	}
	if one, ok := strings.CutPrefix(name, score.MeanOfTen); ok {
		return meanOfTen(name, c.contender(one))
	}
	if bed, ok := strings.CutPrefix(name, "GDAL/"); ok {
		return c.gdal(name, "Field/"+bed)
	}
	workload, backEnd, _ := strings.Cut(name, results.BackEndKey)
	workload, released := strings.CutPrefix(workload, score.Release)
	runs := job.Runs()
	switch i := slices.IndexFunc(runs, func(r job.Run) bool { return r.Name == workload }); {
	case workload == job.HullText:
		return c.clastHull(name, backEnd)
	case workload == "Qconvex":
		return c.qconvex(name)
	case i >= 0 && released:
		return c.releasedCommand(name, runs[i], backEnd)
	case i >= 0:
		return c.command(name, c.clast, runs[i], backEnd)
	case released:
		return c.releasedBenchmark(name, workload, backEnd)
	}
	return benchmark(name, c.clast, workload, backEnd)
}

func meanOfTen(name string, one contender) contender {
	return contender{name: name, pace: everySecondRound, turn: func(ctx context.Context) ([]byte, error) {
		var runs results.Set
		for range 10 {
			if err := one.takeTurn(ctx, false, &runs); err != nil {
				return nil, err
			}
		}
		return line(name, bench.Metric{Value: vek.Mean(runs.Sample(one.name, "ns/op").Values), Unit: "ns/op"}), nil
	}}
}

func benchmark(name, clast, workload, backEnd string) contender {
	p := contender{name: name, turn: func(ctx context.Context) ([]byte, error) {
		result, err := measure(ctx, clast, workload, backEnd)
		result.Name = name
		return []byte(result.String()), err
	}}
	if strings.HasPrefix(workload, "Rock/") {
		p.pace = everyLap
	}
	return p
}

// measure has clast time one of its workloads. Only a kernel's has the back end in its name.
func measure(ctx context.Context, clast, workload, backEnd string) (bench.Result, error) {
	pattern := fmt.Sprintf("^%s(%s)?$", regexp.QuoteMeta(workload), results.BackEndKey+backEnd)
	var measured [1]bench.Result
	out, err := results.Stdout(exec.CommandContext(ctx, clast, "bench", "--simd", backEnd, "--run", pattern, "--quiet", "--json"))
	if err == nil {
		err = json.Unmarshal(out, &measured)
	}
	return measured[0], err
}
