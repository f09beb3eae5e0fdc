package main

import (
	"context"
	"fmt"
	"log"
	"os/exec"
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
	var players []player
	for _, t := range targets {
		for _, name := range []string{t.Workload, t.Other} {
			if name != "" && !slices.ContainsFunc(players, func(p player) bool { return p.name == name }) {
				players = append(players, m.player(name))
			}
		}
	}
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

func (m *match) player(name string) player {
	for _, h := range job.AllHulls() {
		switch name {
		case "Qhull/" + h.Name():
			return m.hullPeer(name, "qhull", h, 1e-9)
		case "Bullet/" + h.Name():
			return m.hullPeer(name, "bullet", h, 1e-3) // it rounds points to a grid of about 10⁴ steps
		}
	}
	for _, r := range job.Runs() {
		if r.Name == name {
			return m.command(r)
		}
	}
	if bed, ok := strings.CutPrefix(name, "GDAL/"); ok {
		return m.gdal(name, "Field/"+bed)
	}
	return player{name: name, every: 1, turn: func(ctx context.Context) ([]byte, error) { return results.Measure(ctx, m.clast, name) }}
}

// header says where and what was measured. The commit is git's, which also tells of uncommitted work.
func (m *match) header(ctx context.Context) (string, error) {
	header, _, _ := strings.Cut(bench.Header(), "commit:")
	for _, fact := range [][]string{
		{"commit", "git", "describe", "--always", "--dirty", "--exclude=*"},
		{"bullet", "pkg-config", "--modversion", "bullet"},
		{"qhull", "pkg-config", "--modversion", "qhull_r"},
		{"gdal", "gdal_translate", "--version"},
	} {
		out, err := results.Output(exec.CommandContext(ctx, fact[1], fact[2:]...))
		if err != nil {
			return "", err
		}
		value, _, _ := strings.Cut(strings.TrimPrefix(string(out), "GDAL "), ",")
		header += fact[0] + ": " + strings.TrimSpace(value) + "\n"
	}
	return header, nil
}
