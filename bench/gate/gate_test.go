package main

import (
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/bench"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	os.Exit(m.Run())
}

// machine gives the microseconds of a rock, for a side's nth turn at a workload.
type machine func(s side, name string, n int) float64

func gateOn(m machine, seed uint64) *gate {
	rng, turns := rand.New(rand.NewPCG(seed, 0)), map[string][sides]int{}
	return &gate{rounds: minRounds, measure: func(s side, name string) ([]byte, error) {
		counts := turns[name]
		micros := m(s, name, counts[s]) * (1 + 0.02*rng.Float64())
		counts[s]++
		turns[name] = counts
		return fmt.Appendf(nil, "Benchmark%s 1 %v ns/op %v ms/rock 1000 rocks/op\n", name, micros*1e6, micros/1e3), nil
	}}
}

// slow makes one side take longer in its first turns.
func slow(which side, factor float64, turns int) machine {
	return func(s side, _ string, n int) float64 {
		if s == which && n < turns {
			return factor
		}
		return 1
	}
}

const always = 1000

func mustRun(t *testing.T, g *gate, p plan) []finding {
	t.Helper()
	findings, err := g.run(p)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func TestVerdicts(t *testing.T) {
	rock := plan{shared: []string{"Rock/plain"}}
	twins := plan{added: []string{"Random/simd=generic", "Random/simd=neon"}}
	neon := func(micros float64) machine {
		return func(_ side, name string, _ int) float64 {
			if strings.HasSuffix(name, "neon") {
				return micros
			}
			return 1
		}
	}
	for _, tc := range []struct {
		name    string
		machine machine
		plan    plan
		waiver  string
		want    verdict
		says    string
	}{
		{"unchanged", slow(headSide, 1, always), rock, "", passed, ""},
		{"faster", slow(headSide, 0.5, always), rock, "", passed, ""},
		{"within tolerance", slow(headSide, 1.07, always), rock, "", passed, ""},
		{"slower", slow(headSide, 1.2, always), rock, "", failed, "slower"},
		{"slower only once", slow(headSide, 1.2, minRounds), rock, "", passed, ""},
		{"slower and waived", slow(headSide, 1.2, always), rock, "Rock/plain", passed, "waived"},
		{"another is waived", slow(headSide, 1.2, always), rock, "Rock/buried", failed, "slower"},
		{"control trips once", slow(controlSide, 1.5, minRounds), rock, "", passed, ""},
		{"control trips twice", slow(controlSide, 1.5, always), rock, "", inconclusive, "noisy"},
		{"control is faster", slow(controlSide, 0.7, always), rock, "", inconclusive, "noisy"},
		{"vanished", nil, plan{vanished: rock.shared}, "", failed, "vanished"},
		{"vanished and waived", nil, plan{vanished: rock.shared}, "Rock/plain", passed, "waived"},
		{"failure outranks noise", slow(controlSide, 1.5, always), plan{shared: rock.shared, vanished: []string{"Old"}}, "", failed, "vanished"},
		{"new", slow(headSide, 29, always), plan{added: rock.shared}, "", passed, ""},
		{"near its baseline", slow(headSide, 31, always), plan{added: rock.shared}, "Rock/plain", failed, "baseline"},
		{"ahead of its twin", neon(0.5), twins, "", passed, ""},
		{"behind its twin", neon(1.1), twins, "", failed, "twin"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := gateOn(tc.machine, 1)
			g.waived = map[string]string{tc.waiver: "a reason"}
			findings := mustRun(t, g, tc.plan)
			if worst(findings) != tc.want || !strings.Contains(fmt.Sprint(findings), tc.says) {
				t.Errorf("got %v %v, want %v and %q", worst(findings), findings, tc.want, tc.says)
			}
		})
	}
}

func TestDoingLessIsNotASpeedUp(t *testing.T) {
	g := gateOn(slow(headSide, 0.5, always), 1)
	measure := g.measure
	g.measure = func(s side, name string) ([]byte, error) {
		text, err := measure(s, name)
		if s == headSide {
			text = []byte(strings.Replace(string(text), " 1000 rocks", " 500 rocks", 1))
		}
		return text, err
	}
	if findings := mustRun(t, g, plan{shared: []string{"Rock/plain"}}); worst(findings) != failed {
		t.Errorf("got %v", findings)
	}
}

// A shared machine has spells in which everything takes 1.7 times as long.
func TestSlowSpellsNeitherFailNorHide(t *testing.T) {
	const runs = 200
	failures := func(factor float64) (n int) {
		for seed := range uint64(runs) {
			rng, spell := rand.New(rand.NewPCG(seed, 1)), 1.0
			g := gateOn(func(s side, name string, turn int) float64 {
				if rng.IntN(60) == 0 {
					spell = 1
				} else if rng.IntN(200) == 0 {
					spell = 1.7
				}
				return spell * (1 + 0.05*rng.ExpFloat64()) * slow(headSide, factor, always)(s, name, turn)
			}, seed)
			if worst(mustRun(t, g, plan{shared: []string{"Rock/plain"}})) == failed {
				n++
			}
		}
		return n
	}
	if n := failures(1); n > 0 {
		t.Errorf("unchanged code failed %d of %d runs", n, runs)
	}
	if n := failures(1.2); n < runs*9/10 {
		t.Errorf("a slowdown of 20%% failed only %d of %d runs", n, runs)
	}
}

func TestPlan(t *testing.T) {
	base := []bench.Workload{{Name: "A/kept"}, {Name: "A/long", Long: true}, {Name: "A/gone", Long: true}, {Name: "B/gone"}}
	head := []bench.Workload{{Name: "A/kept"}, {Name: "A/long", Long: true}, {Name: "A/new"}, {Name: "B/new"}}
	for long, shared := range map[bool][]string{false: {"A/kept"}, true: {"A/kept", "A/long"}} {
		want := plan{shared: shared, added: []string{"A/new"}, vanished: []string{"A/gone"}}
		if diff := cmp.Diff(want, planOf(base, head, regexp.MustCompile("A/"), long), cmp.AllowUnexported(want)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAWaiverCountsOnceAndNeedsAReason(t *testing.T) {
	const old = "# a comment\nRock/plain  An earlier change.\n"
	got, err := newWaivers(old, old+"\nBar/warm\tIt now casts shadows.\r\n")
	if diff := cmp.Diff(map[string]string{"Bar/warm": "It now casts shadows."}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
	if _, err := newWaivers(old, old+"Bar/warm\n"); err == nil || !strings.Contains(err.Error(), ":3:") {
		t.Errorf("got %v", err)
	}
}
