package main

import (
	"fmt"
	"log"
	"regexp"
	"slices"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

type side int

// The base is the commit to compare with, and the head the working tree. The control is the base's
// program timed a second time, so any difference between those two is noise.
const (
	baseSide side = iota
	headSide
	controlSide
	sides
)

type trial [sides]results.Set

type gate struct {
	rounds  int
	waived  map[string]string
	measure func(_ side, workload string) ([]byte, error)
	shown   trial // the last run of each workload
}

// plan sorts workloads by the builds that have them.
type plan struct{ shared, added, vanished []string }

func planOf(base, head []bench.Workload, chosen *regexp.Regexp, long bool) (p plan) {
	has := func(list []bench.Workload, name string) bool {
		return slices.ContainsFunc(list, func(w bench.Workload) bool { return w.Name == name })
	}
	for _, w := range base {
		if chosen.MatchString(w.Name) && !has(head, w.Name) {
			p.vanished = append(p.vanished, w.Name)
		}
	}
	for _, w := range head {
		switch {
		case !chosen.MatchString(w.Name) || w.Long && !long:
		case has(base, w.Name):
			p.shared = append(p.shared, w.Name)
		default:
			p.added = append(p.added, w.Name)
		}
	}
	return p
}

func (g *gate) run(p plan) (findings []finding, err error) {
	for _, name := range p.vanished {
		findings = append(findings, g.unlessWaived(name, name+" has vanished"))
	}
	for _, name := range p.shared {
		log.Printf("timing %s", name)
		f, last, err := g.compare(name)
		if err != nil {
			return nil, err
		}
		for side := range last {
			if err := g.shown[side].Add([]byte(last[side].Text())); err != nil {
				return nil, err
			}
		}
		if f.reason != "" {
			findings = append(findings, f)
		}
	}
	for _, name := range p.added {
		log.Printf("timing %s, which is new", name)
		for range g.rounds {
			if err := g.turn(&g.shown, headSide, name); err != nil {
				return nil, err
			}
		}
	}
	return append(findings, floors(&g.shown[headSide], slices.Concat(p.shared, p.added))...), nil
}

// compare times a workload until it passes, or has twice been slower, or twice too noisy to tell.
func (g *gate) compare(name string) (finding, *trial, error) {
	var noisy, slower, doubted bool
	for rounds := g.rounds; ; {
		t, err := g.trial(name, rounds)
		if err != nil {
			return finding{}, nil, err
		}
		if change := changedWork(&t[baseSide], &t[headSide], name); change != "" {
			return g.unlessWaived(name, change), t, nil
		}
		drift, drifted := slowdown(&t[baseSide], &t[controlSide], name)
		ratio, significant := slowdown(&t[baseSide], &t[headSide], name)
		switch {
		case drifted && max(drift, 1/drift) > tolerance:
			if noisy {
				return finding{inconclusive, name + ": the base differs from itself, so the machine is too noisy"}, t, nil
			}
			noisy = true
		case ratio > tolerance && significant:
			if slower {
				return g.unlessWaived(name, fmt.Sprintf("%s is %.0f%% slower, and was in a fresh run too", name, 100*(ratio-1))), t, nil
			}
			slower = true
		case ratio > tolerance && !doubted: // noise may be hiding a slowdown, which more rounds would show
			doubted, rounds = true, 3*rounds
		default:
			return finding{}, t, nil
		}
	}
}

// trial gives the sides their turns close together and in rotating order, so that neither a slow spell
// nor going first falls on one alone.
func (g *gate) trial(name string, rounds int) (*trial, error) {
	t := new(trial)
	for round := range side(rounds) {
		for i := range sides {
			if err := g.turn(t, (round+i)%sides, name); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

func (g *gate) turn(t *trial, s side, name string) error {
	text, err := g.measure(s, name)
	if err != nil {
		return err
	}
	if err := t[s].Add(text); err != nil || t[s].Median(name, "ns/op") > 0 {
		return err
	}
	return fmt.Errorf("%s printed no time", name)
}

func (g *gate) unlessWaived(name, fault string) finding {
	if reason, ok := g.waived[name]; ok {
		return finding{passed, fault + "; waived: " + reason}
	}
	return finding{failed, fault + "; if that is intended, say why in " + waiverFile}
}
