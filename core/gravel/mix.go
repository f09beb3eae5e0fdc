package gravel

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
)

// Mix holds the shares of the three rocks. Only their proportions matter.
type Mix struct{ Greywacke, Granite, Basalt float64 }

// ParseMix reads shares such as "greywacke=0.55,granite=0.25,basalt=0.2". A rock that is left out
// has none, and one without a number has 1.
func ParseMix(text string) (Mix, error) {
	var mix Mix
	shares := map[string]*float64{"greywacke": &mix.Greywacke, "granite": &mix.Granite, "basalt": &mix.Basalt}
	for part := range strings.SplitSeq(text, ",") {
		name, number, numbered := strings.Cut(part, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		share, known := shares[name]
		if !known {
			return mix, input.Errorf("%q is not a rock, or is named twice: write a mix as greywacke=0.55,granite=0.25,basalt=0.2", name)
		}
		delete(shares, name)
		if *share = 1; numbered {
			var err error
			if *share, err = strconv.ParseFloat(strings.TrimSpace(number), 64); err != nil {
				return mix, input.Errorf("the share of %s is %q: use a number such as 0.25", name, number)
			}
		}
	}
	return mix, mix.check()
}

// String is the mix as [ParseMix] reads it.
func (m Mix) String() string {
	return fmt.Sprintf("greywacke=%v,granite=%v,basalt=%v", m.Greywacke, m.Granite, m.Basalt)
}

func (m Mix) total() float64 { return m.Greywacke + m.Granite + m.Basalt }

func (m Mix) check() error {
	if !(min(m.Greywacke, m.Granite, m.Basalt) >= 0 && m.total() > 0) || math.IsInf(m.total(), 0) {
		return input.Errorf("the mix is %v: use shares of 0 or more, and not all 0", m)
	}
	return nil
}

// ramps gives a ramp for each value of a random byte.
func (m Mix) ramps() (table [256]sprite.Ramp) {
	for i := range table {
		switch u := (float64(i) + 0.5) / 256 * m.total(); {
		case u < 0.6*m.Greywacke:
			table[i] = sprite.Greywacke
		case u < m.Greywacke:
			table[i] = sprite.WarmGreywacke
		case u < m.Greywacke+m.Granite:
			table[i] = sprite.Granite
		default:
			table[i] = sprite.Basalt
		}
	}
	return table
}
