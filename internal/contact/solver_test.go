package contact

import (
	"math/rand/v2"
	"testing"
)

// Hildreth's sweeps reach the same step by another way, given long enough.
func TestSolverAgreesWithRelaxation(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var solver Solver
	for trial := range 300 {
		wish := Motion{randomVec(random), randomVec(random)}
		constraints := make([]Constraint, random.IntN(14))
		for i := range constraints {
			constraints[i] = Constraint{Motion{randomVec(random), randomVec(random)}, -random.Float64() / 2, random.IntN(3) == 0}
		}
		want, forces := wish, make([]float64, len(constraints))
		for range 3000 {
			for i := range constraints {
				c := &constraints[i]
				change := max((c.Least-c.Push.Dot(&want))/c.Push.Dot(&c.Push), -forces[i])
				forces[i] += change
				want = Motion{want.Shift.Add(c.Push.Shift.Scale(change)), want.Turn.Add(c.Push.Turn.Scale(change))}
			}
		}
		got := solver.Solve(&wish, constraints, 1e-9)
		if miss := (Motion{got.Shift.Sub(want.Shift), got.Turn.Sub(want.Turn)}); miss.Dot(&miss) > 1e-4 {
			t.Errorf("trial %d: the step is %v, want %v", trial, got, want)
		}
	}
}
