package forecast

import (
	"cmp"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/library"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// Proportions gives the width and the height of a group's typical rock, each over its length.
func Proportions(g *scene.Group) (width, height float64) {
	mean := func(r core.Range) float64 { return float64((r.Min + r.Max) / 2) }
	f, usual := g.Shape.Family(), core.Rounded.Family() // the last for the bodies of files
	width = mean(cmp.Or(g.WidthRatio, f.WidthRatio, usual.WidthRatio))
	return width, float64(width * mean(cmp.Or(g.HeightRatio, f.HeightRatio, usual.HeightRatio)))
}

// Buried is the share of its height by which a group's typical rock lies in the bed.
func Buried(g *scene.Group) float64 { return float64((g.Burial.Min + g.Burial.Max) / 4) }

// SharesBodies reports whether the rocks of a shape are meshes from a library or a file.
func SharesBodies(shape core.Shape) bool {
	return shape == core.Scanned || shape == core.Meshed || library.Natural(shape) != nil
}

// Naturals counts the natural bodies that some rocks use: each level of detail of each form once.
type Naturals struct{ Bodies, Vertices float64 }

// Seconds is the time that one core takes to make them.
func (n Naturals) Seconds() float64 { return float64(60e-6*n.Bodies) + float64(2.6e-6*n.Vertices) }

// NaturalsOf takes what to expect of each group.
func NaturalsOf(s *scene.Scene, groups []place.Expected) (all Naturals) {
	for _, shape := range core.Shapes() {
		forms := library.Natural(shape)
		if forms == nil {
			continue
		}
		finerFrom := 0.0 // in tolerances
		for vertices, upTo := range library.NaturalLevels() {
			rocks := 0.0
			for i, e := range groups {
				if g := &s.Groups[i]; g.Shape == shape && e.Rocks > 0 {
					rocks += float64(e.Rocks * (shareFiner(s, g, e, finerFrom) - shareFiner(s, g, e, upTo)))
				}
			}
			n := float64(len(forms.Forms))
			used := float64(-n * exact.Expm1(-rocks/n))
			all, finerFrom = Naturals{all.Bodies + used, all.Vertices + float64(used*float64(vertices))}, upTo
		}
	}
	return all
}

// shareFiner is the share of a group's rocks that are divided as ones of over so many tolerances.
func shareFiner(s *scene.Scene, g *scene.Group, e place.Expected, tolerances float64) float64 {
	length := tolerances * s.Tolerance
	switch {
	case length < float64(place.ModelsOf(s, g).LeastSize):
		return 1
	case g.Listed != nil: // whose lengths are taken to be exponential
		return exact.Exp(-min(length*e.Rocks/e.Length, 50))
	}
	return place.ShareOver(g, length)
}

// BodyFileSeconds is the time that one core takes to make bodies of a scene's shape files and mesh files.
func BodyFileSeconds(s *scene.Scene) (seconds float64) {
	const perPointByte, perMeshByte = 30e-9, 120e-9
	counted := map[string]bool{"": true}
	count := func(path string, perByte float64) {
		if counted[path] {
			return
		}
		if info, err := os.Stat(path); err == nil { // planning reports what cannot be read
			seconds += float64(perByte * float64(info.Size()))
		}
		counted[path] = true
	}
	for i := range s.Groups {
		count(s.Groups[i].ShapeFile, perPointByte)
		for _, path := range s.Groups[i].MeshFiles {
			count(path, perMeshByte)
		}
	}
	return seconds
}
