package core

import "github.com/clast-rocks/clast/internal/enum"

// Lithology names a kind of rock.
type Lithology uint8

// The lithologies.
const (
	Granite Lithology = iota
	Basalt
	Limestone
	Sandstone
	CarbonateRubble
)

// Lithologies lists every kind of rock.
func Lithologies() []Lithology {
	return []Lithology{Granite, Basalt, Limestone, Sandstone, CarbonateRubble}
}

// Material is how a lithology breaks, how it echoes and what it weighs.
type Material struct {
	Name  string
	Shape Shape // used when neither the group nor its preset names one
	// TSOffsetDB is the reflection at normal incidence in sea water, relative to granite.
	TSOffsetDB       float64
	SpecularFraction float64
	Roughness        float64 // σ of the surface along its normal, in metres
	Density          float64 // kg/m³
}

var materials = [...]Material{
	Granite:         {"granite", Rounded, 0, 0.30, 0.002, 2650},
	Basalt:          {"basalt", Angular, 0, 0.40, 0.003, 2900},
	Limestone:       {"limestone", Subangular, -1.8, 0.25, 0.004, 2500},
	Sandstone:       {"sandstone", Platy, -2.6, 0.15, 0.002, 2300},
	CarbonateRubble: {"carbonate_rubble", Subangular, -3.3, 0.05, 0.010, 1900},
}

// Material gives the lithology's properties, or the zero Material for a value that is no lithology.
func (l Lithology) Material() Material { return enum.Row(l, materials[:]) }

// String is the lithology's name in scene files and in rocks.csv.
func (l Lithology) String() string { return enum.NameOr(l, l.Material().Name) }
