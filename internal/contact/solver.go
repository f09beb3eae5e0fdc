package contact

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// Motion is a small step of a solid. Its Turn is an axis times an angle times some radius of the solid,
// so that both parts are lengths.
type Motion struct{ Shift, Turn space.Vec }

// Dot is the scalar product of all six numbers.
func (m *Motion) Dot(o *Motion) float64 { return m.Shift.Dot(o.Shift) + m.Turn.Dot(o.Turn) }

// Size is the Euclidean norm.
func (m *Motion) Size() float64 { return math.Sqrt(m.Dot(m)) }

// Scale is k·m.
func (m *Motion) Scale(k float64) Motion { return Motion{m.Shift.Scale(k), m.Turn.Scale(k)} }

// Constraint asks that the product of a step with Push be at least Least.
type Constraint struct {
	Push  Motion
	Least float64
	// Active says that it bears on the step. Solve takes it as a guess, and corrects it.
	Active bool
}

// Solver finds the step nearest to a wish that meets some constraints. It is the active-set method of
// Lawson and Hanson (1974), "Solving Least Squares Problems", on the forces. Gauss-Seidel sweeps cost as
// much, and leave a wedged solid creeping for many more steps.
type Solver struct {
	active [maxActive]int
	n      int
	// lower and perPivot factor the products of the active pushes as L·D·Lᵀ. Rows before factored are up to date.
	lower    [maxActive][maxActive]float64
	scaled   [maxActive][maxActive]float64 // L·D
	perPivot [maxActive]float64
	forward  [maxActive]float64 // the shortfalls, after L⁻¹
	factored int
	force    [maxActive]float64
}

const (
	// maxActive leaves room beyond the six constraints that can be independent.
	maxActive = 8
	// compliance lets each constraint yield by this share of its force, so that there is always an answer.
	compliance = 1e-4
	maxPivots  = 24
)

// Solve ignores a constraint that is missed by less than slack.
func (s *Solver) Solve(wish *Motion, constraints []Constraint, slack float64) (step Motion) {
	s.n, s.factored = 0, 0
	for i := range constraints {
		if c := &constraints[i]; c.Active && s.n < maxActive {
			s.active[s.n] = i
			s.n++
		} else {
			c.Active = false
		}
	}
	for pivots := 0; ; pivots++ {
		s.factor(wish, constraints)
		if mostNegative := s.findForces(); mostNegative >= 0 {
			constraints[s.active[mostNegative]].Active = false
			copy(s.active[mostNegative:], s.active[mostNegative+1:s.n])
			s.n, s.factored = s.n-1, mostNegative
			continue
		}
		shift, turn := wish.Shift, wish.Turn
		for k, i := range s.active[:s.n] {
			push := &constraints[i].Push
			shift, turn = shift.Add(push.Shift.Scale(s.force[k])), turn.Add(push.Turn.Scale(s.force[k]))
		}
		worst, most := -1, slack
		for i := range constraints {
			c := &constraints[i]
			if short := c.Least - (c.Push.Shift.Dot(shift) + c.Push.Turn.Dot(turn)); short > most && !c.Active {
				worst, most = i, short
			}
		}
		if worst < 0 || s.n == maxActive || pivots >= maxPivots {
			return Motion{shift, turn}
		}
		s.active[s.n], constraints[worst].Active = worst, true
		s.n++
	}
}

// factor brings the factors up to date, a row at a time.
func (s *Solver) factor(wish *Motion, constraints []Constraint) {
	for k := s.factored; k < s.n; k++ {
		c, lower, scaled := &constraints[s.active[k]], &s.lower[k], &s.scaled[k]
		pivot, short := c.Push.Dot(&c.Push)+compliance, c.Least-c.Push.Dot(wish)
		for j := range k {
			product, above := c.Push.Dot(&constraints[s.active[j]].Push), &s.lower[j]
			for i := range j {
				product -= float64(scaled[i] * above[i])
			}
			scaled[j], lower[j] = product, product*s.perPivot[j]
			pivot, short = pivot-float64(product*lower[j]), short-float64(lower[j]*s.forward[j])
		}
		s.perPivot[k], s.forward[k] = 1/pivot, short
	}
	s.factored = s.n
}

// findForces returns the active constraint with the most negative force, or −1 if all push.
func (s *Solver) findForces() (mostNegative int) {
	mostNegative, least := -1, 0.0
	for k := s.n - 1; k >= 0; k-- {
		force := float64(s.forward[k] * s.perPivot[k])
		for j := k + 1; j < s.n; j++ {
			force -= float64(s.lower[j][k] * s.force[j])
		}
		if s.force[k] = force; force < least {
			mostNegative, least = k, force
		}
	}
	return mostNegative
}
