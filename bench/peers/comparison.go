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

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
)

// comparison is one side-by-side run of clast and its peers.
type comparison struct {
	clast, programs string
	backEnds        []string
	rounds          int
	dir             string // for inputs and outputs
}

// contender is a workload of clast's, or a peer's counterpart.
type contender struct {
	name string
	// every is the number of rounds from one of its turns to the next.
	every int
	// check, if not nil, runs before the first turn, and compares a peer's answers with ours.
	check func(context.Context) error
	turn  func(context.Context) ([]byte, error)
}

// takeTurns gives the contenders their turns round by round, so that a slow spell of the machine falls on all.
func (c *comparison) takeTurns(ctx context.Context, targets []score.Target, set *results.Set) error {
	contenders := c.contenders(targets)
	for round := range c.rounds {
		log.Printf("round %d of %d", round+1, c.rounds)
		for _, p := range contenders {
			if round%p.every != 0 {
				continue
			}
			if round == 0 && p.check != nil {
				if err := p.check(ctx); err != nil {
					return fmt.Errorf("%s: %w", p.name, err)
				}
			}
			text, err := p.turn(ctx)
			if err == nil {
				err = set.Add(text)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	return nil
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
	if bed, ok := strings.CutPrefix(name, "GDAL/"); ok {
		return c.gdal(name, "Field/"+bed)
	}
	workload, backEnd, _ := strings.Cut(name, results.BackEndKey)
	switch workload {
	case job.HullText:
		return c.clastHull(name, backEnd)
	case "Qconvex":
		return c.qconvex(name)
	}
	for _, r := range job.Runs() {
		if r.Name == workload {
			return c.command(name, r, backEnd)
		}
	}
	return c.benchmark(name, workload, backEnd)
}

// benchmark has clast time one of its workloads. Only a kernel's has the back end in its name already.
func (c *comparison) benchmark(name, workload, backEnd string) contender {
	pattern := fmt.Sprintf("^(%s|%s)$", regexp.QuoteMeta(workload), regexp.QuoteMeta(name))
	return contender{name: name, every: 1, turn: func(ctx context.Context) ([]byte, error) {
		out, err := results.Stdout(exec.CommandContext(ctx, c.clast, "bench", "--simd", backEnd, "--run", pattern, "--quiet", "--json"))
		if err != nil {
			return nil, err
		}
		var measured [1]bench.Result
		err = json.Unmarshal(out, &measured)
		measured[0].Name = name
		return []byte(measured[0].String()), err
	}}
}
