package core

import "github.com/clast-rocks/clast/internal/enum"

// Shape names a family of bodies.
type Shape uint8

// The five families follow Zingg (1935), "Beitrag zur Schotteranalyse". Scanned is the hull of a
// user's point file. Broken, Weathered and Worn are one kind of natural stone at three stages of wear, and
// Meshed is one of a user's closed meshes. Those four need not be convex.
const (
	Rounded Shape = iota
	Subangular
	Angular
	Platy
	Prismatic
	Scanned
	Broken
	Weathered
	Worn
	Meshed
)

// Shapes lists the families that a scene can name.
func Shapes() []Shape {
	return []Shape{Rounded, Subangular, Angular, Platy, Prismatic, Broken, Weathered, Worn}
}

// Range is a closed interval that a value is drawn from, uniformly.
type Range struct{ Min, Max float64 }

// Family is the set of ranges that a shape's bodies are drawn from.
type Family struct {
	Name        string
	WidthRatio  Range // width over length, Zingg's b/a
	HeightRatio Range // height over width, Zingg's c/b
	Exponent    Range // of the superellipsoid
	// MinPlanes and MaxPlanes bound the number of clipping planes.
	MinPlanes, MaxPlanes int
	// CutDepth places a plane between the nearest axis tip (0) and just touching the body (1).
	CutDepth Range
	// TopElevation and SideElevation are the degrees by which a plane's normal points upward.
	TopElevation, SideElevation Range
	// Upright marks hexagonal columns. They do not lean with the bed, never pile, move further to find
	// room, and may be taller than they are long.
	Upright bool
}

const hexagonWidth = 0.8660254037844386 // across the flats, for 1 across the corners

var families = [...]Family{
	Rounded: {Name: "rounded", WidthRatio: Range{0.65, 1}, HeightRatio: Range{0.55, 1}, Exponent: Range{2, 2.6}},
	Subangular: {
		Name: "subangular", WidthRatio: Range{0.6, 1}, HeightRatio: Range{0.5, 1}, Exponent: Range{2, 3},
		MinPlanes: 2, MaxPlanes: 4, CutDepth: Range{0.1, 0.5}, TopElevation: Range{40, 65}, SideElevation: Range{-15, 45},
	},
	Angular: {
		Name: "angular", WidthRatio: Range{0.55, 1}, HeightRatio: Range{0.45, 1}, Exponent: Range{2.5, 4},
		MinPlanes: 4, MaxPlanes: 8, CutDepth: Range{0.02, 0.25}, TopElevation: Range{40, 65}, SideElevation: Range{-15, 45},
	},
	Platy: {
		Name: "platy", WidthRatio: Range{0.6, 1}, HeightRatio: Range{0.15, 0.35}, Exponent: Range{2.5, 4},
		MinPlanes: 2, MaxPlanes: 5, CutDepth: Range{0.02, 0.25}, TopElevation: Range{-15, 15}, SideElevation: Range{-15, 15},
	},
	Prismatic: {
		Name: "prismatic", WidthRatio: Range{hexagonWidth, hexagonWidth}, HeightRatio: Range{0.6, 2.5}, Exponent: Range{12, 12},
		MinPlanes: 7, MaxPlanes: 7, Upright: true,
	},
	Scanned:   {Name: "file"},
	Broken:    {Name: "broken", WidthRatio: Range{0.5, 0.94}, HeightRatio: Range{0.4, 0.82}},
	Weathered: {Name: "weathered", WidthRatio: Range{0.52, 0.94}, HeightRatio: Range{0.44, 0.88}},
	Worn:      {Name: "worn", WidthRatio: Range{0.52, 0.94}, HeightRatio: Range{0.46, 0.9}},
	Meshed:    {Name: "mesh"},
}

// Family gives the shape's ranges. Those of Scanned and Meshed are zero, since their proportions come from
// files. A value that is no shape gives the zero Family.
func (s Shape) Family() Family { return enum.Row(s, families[:]) }

// String is the shape's name in scene files and in rocks.csv.
func (s Shape) String() string { return enum.NameOr(s, s.Family().Name) }
