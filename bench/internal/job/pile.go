package job

import (
	"fmt"
	"math"

	"github.com/clast-rocks/clast/core/scene"
)

// Pile is a population that lies about three layers deep on a flat bed.
type Pile struct {
	Shape   string
	density float64
	sizes   string
}

// Piles lists them all.
func Piles() []Pile {
	return []Pile{
		{"rounded", 220, "d_min: 0.08, d_max: 0.3, alpha: 2"},
		{"angular", 30, "d_min: 0.2, d_max: 1, alpha: 2.5"},
	}
}

// Side is that of the square that holds about so many rocks, to a tenth of a metre.
func (p Pile) Side(rocks int) float64 { return math.Round(10*math.Sqrt(float64(rocks)/p.density)) / 10 }

const pileScene = `
contact: %s
extent: [0, 0, %[2]v, %[2]v]
cell_m: 0.02
bottom:
  rocks:
    - {shape: %s, density: %v, %s, burial_min: 0, burial_max: 0}
`

// Scene lays about so many rocks on a square with a corner at the origin.
func (p Pile) Scene(rocks int, contact scene.Contact) []byte {
	return fmt.Appendf(nil, pileScene, contact, p.Side(rocks), p.Shape, p.density, p.sizes)
}
