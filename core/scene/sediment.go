package scene

import "github.com/clast-rocks/clast/internal/enum"

// Sediment is what the bed is made of. [ParseSediment] gives one by its name.
type Sediment uint8

const (
	mud Sediment = iota
	silt
	veryFineSand
	fineSand
	mediumSand
	coarseSand
	veryCoarseSand
	granule
	gravel
)

var sediments = [...]struct {
	name                 string
	d50mm, backscatterDB float64
}{
	mud:            {"mud", 0, -22},
	silt:           {"silt", 0, -22},
	veryFineSand:   {"very_fine_sand", 0.088, -19},
	fineSand:       {"fine_sand", 0.177, -16},
	mediumSand:     {"medium_sand", 0.354, -12},
	coarseSand:     {"coarse_sand", 0.707, -9},
	veryCoarseSand: {"very_coarse_sand", 1.41, -7},
	granule:        {"granule", 2.83, -6},
	gravel:         {"gravel", 16, -4},
}

// Sediments lists every sediment, from fine to coarse.
func Sediments() []Sediment {
	return []Sediment{mud, silt, veryFineSand, fineSand, mediumSand, coarseSand, veryCoarseSand, granule, gravel}
}

// ParseSediment finds a sediment by its name in scene files, where "sand" is medium sand.
func ParseSediment(name string) (Sediment, error) {
	if canonical(name) == "sand" {
		return mediumSand, nil
	}
	return lookUp(name, Sediments())
}

// String is the sediment's name in scene files.
func (s Sediment) String() string { return enum.NameOr(s, enum.Row(s, sediments[:]).name) }

// D50 is the median grain size in metres, or 0 for a cohesive sediment, which does not scour grain
// by grain.
func (s Sediment) D50() float64 { return enum.Row(s, sediments[:]).d50mm / 1000 }

// BackscatterDB is 10·log μ in Lambert's law, near what Jackson's model gives at 300 kHz: Jackson and
// Richardson (2007), "High-Frequency Seafloor Acoustics".
func (s Sediment) BackscatterDB() float64 { return enum.Row(s, sediments[:]).backscatterDB }
