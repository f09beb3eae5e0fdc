package gravel

import (
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/input"
)

// Mix holds the shares of the three rocks. Only their proportions matter.
type Mix struct{ Greywacke, Granite, Basalt float64 }

func (m Mix) total() float64 { return m.Greywacke + m.Granite + m.Basalt }

func (m Mix) check() error {
	if !(min(m.Greywacke, m.Granite, m.Basalt) >= 0 && m.total() > 0) || math.IsInf(m.total(), 0) {
		return input.Errorf("gravel.Options.Mix is %+v: use shares of 0 or more, and not all 0", m)
	}
	return nil
}

// ramps gives a ramp for each value of a random byte.
func (m Mix) ramps() (table [256]pixelart.Ramp) {
	for i := range table {
		switch u := (float64(i) + 0.5) / 256 * m.total(); {
		case u < 0.6*m.Greywacke:
			table[i] = pixelart.Greywacke
		case u < m.Greywacke:
			table[i] = pixelart.WarmGreywacke
		case u < m.Greywacke+m.Granite:
			table[i] = pixelart.Granite
		default:
			table[i] = pixelart.Basalt
		}
	}
	return table
}
