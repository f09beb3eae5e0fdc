package fit

import (
	"gonum.org/v1/gonum/optimize"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/digits"
)

// minimise searches downhill from a start.
func minimise(f func(x []float64) float64, start ...float64) []float64 {
	settings := optimize.Settings{FuncEvaluations: 600, Converger: &optimize.FunctionConverge{Absolute: 1e-8, Iterations: 25}}
	best, err := optimize.Minimize(optimize.Problem{Func: f}, start, &settings, &optimize.NelderMead{SimplexSize: 0.4})
	if err != nil { // f has no value at the start, and no test of the fit will pass there
		return start
	}
	return best.X
}

func square(v float64) float64 { return v * v }

// rounded keeps three digits.
func rounded(v float64) float64 { return digits.Round(v, 3) }

func middle(r core.Range) float64 { return (r.Min + r.Max) / 2 }

func clip(r, to core.Range) core.Range {
	return core.Range{Min: min(max(r.Min, to.Min), to.Max), Max: min(max(r.Max, to.Min), to.Max)}
}
