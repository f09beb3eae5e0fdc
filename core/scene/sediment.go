package scene

import "github.com/clast-rocks/clast/internal/enum"

// Sediment names what the bed is made of.
type Sediment uint8

// The sediments, from fine to coarse.
const (
	Mud Sediment = iota
	Silt
	VeryFineSand
	FineSand
	MediumSand
	CoarseSand
	VeryCoarseSand
	Granule
	Gravel
)

var sediments = [...]struct {
	name  string
	d50mm float64
}{
	Mud:            {"mud", 0},
	Silt:           {"silt", 0},
	VeryFineSand:   {"very_fine_sand", 0.088},
	FineSand:       {"fine_sand", 0.177},
	MediumSand:     {"medium_sand", 0.354},
	CoarseSand:     {"coarse_sand", 0.707},
	VeryCoarseSand: {"very_coarse_sand", 1.41},
	Granule:        {"granule", 2.83},
	Gravel:         {"gravel", 16},
}

// Sediments lists every sediment, from fine to coarse.
func Sediments() []Sediment {
	return []Sediment{Mud, Silt, VeryFineSand, FineSand, MediumSand, CoarseSand, VeryCoarseSand, Granule, Gravel}
}

// ParseSediment finds a sediment by its name in scene files, where "sand" is medium sand.
func ParseSediment(name string) (Sediment, error) {
	if canonical(name) == "sand" {
		return MediumSand, nil
	}
	return lookUp(name, Sediments())
}

// String is the sediment's name in scene files.
func (s Sediment) String() string { return enum.NameOr(s, enum.Row(s, sediments[:]).name) }

// D50 is the median grain size in metres, or 0 for a cohesive sediment, which does not scour grain
// by grain.
func (s Sediment) D50() float64 { return enum.Row(s, sediments[:]).d50mm / 1000 }
