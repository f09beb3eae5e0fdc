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

// match is one side-by-side run.
type match struct {
	clast, programs string
	backEnds        []string
	rounds          int
	dir             string // for inputs and outputs
}

// player is a workload of clast's, or a peer's counterpart.
type player struct {
	name string
	// every is the number of rounds from one of its turns to the next.
	every int
	// check, if not nil, runs before the first turn, and holds a peer's answers to ours.
	check func(context.Context) error
	turn  func(context.Context) ([]byte, error)
}

// play gives the players their turns round by round, so that a slow spell of the machine falls on all.
func (m *match) play(ctx context.Context, targets []score.Target, set *results.Set) error {
	players := m.players(targets)
	for round := range m.rounds {
		log.Printf("round %d of %d", round+1, m.rounds)
		for _, p := range players {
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

// players has each side of the targets once, and a peer right after the workload that it is held to.
func (m *match) players(targets []score.Target) (list []player) {
	for _, t := range targets {
		for _, backEnd := range m.backEnds {
			ours, other := t.Names(backEnd)
			for _, name := range []string{ours, other} {
				if name != "" && !slices.ContainsFunc(list, func(p player) bool { return p.name == name }) {
					list = append(list, m.player(name))
				}
			}
		}
	}
	return list
}

func (m *match) player(name string) player {
	for _, h := range job.AllHulls() {
		switch name {
		case "Qhull/" + h.Name():
			return m.hullPeer(name, "qhull", h, 1e-9)
		case "Bullet/" + h.Name():
			return m.hullPeer(name, "bullet", h, 1e-3) // it rounds points to a grid of about 10⁴ steps
		}
	}
	if bed, ok := strings.CutPrefix(name, "GDAL/"); ok {
		return m.gdal(name, "Field/"+bed)
	}
	workload, backEnd, _ := strings.Cut(name, results.BackEndKey)
	for _, r := range job.Runs() {
		if r.Name == workload {
			return m.command(name, r, backEnd)
		}
	}
	return m.benchmark(name, workload, backEnd)
}

// benchmark has clast time one of its workloads. Only a kernel's has the back end in its name already.
func (m *match) benchmark(name, workload, backEnd string) player {
	pattern := fmt.Sprintf("^(%s|%s)$", regexp.QuoteMeta(workload), regexp.QuoteMeta(name))
	return player{name: name, every: 1, turn: func(ctx context.Context) ([]byte, error) {
		out, err := results.Output(exec.CommandContext(ctx, m.clast, "bench", "--simd", backEnd, "--run", pattern, "--quiet", "--json"))
		if err != nil {
			return nil, err
		}
		var measured [1]bench.Result
		err = json.Unmarshal(out, &measured)
		measured[0].Name = name
		return []byte(measured[0].String()), err
	}}
}
