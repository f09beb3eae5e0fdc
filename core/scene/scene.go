package scene

import "github.com/clast-rocks/clast/core"

// Scene is a resolved and valid scene: presets are merged in and every default is filled.
type Scene struct {
	Seed            uint64
	Extent          core.Box
	Cell            float64
	CRS             string // "EPSG:n", or empty
	Tolerance       float64
	ScatterersPerM2 float64
	Limits          Limits
	Sediment        Sediment
	Bed             Bed
	Groups          []Group
}

// Limits guard the number of rocks in one group.
type Limits struct{ WarnRocks, MaxRocks int64 }

// Bed is a survey if File is set, and generated from the other fields if not.
type Bed struct {
	File         string
	PositiveDown bool
	ZScale       float64 // metres per unit of the file's heights; 0 leaves it to the file

	Z                   float64 // at the extent's centre
	Slope, SlopeHeading float64 // degrees; the heading points downhill
	Relief, ReliefScale float64
	Ripples             Ripples
}

// Ripples are sand waves. Height is from crest to trough, and Heading runs across the crests.
type Ripples struct{ Height, Wavelength, Heading float64 }

// Group is one population of rocks.
type Group struct {
	// Seed is below 2⁶³ if the scene gave it, and 2⁶³ plus the group's index if not.
	Seed   uint64
	Preset string
	Label  string

	Region  []core.Box // boxes that do not overlap
	Exclude []core.Box
	// Listed, if not nil, holds known rocks, which take the place of a pattern.
	Listed []Listed

	Density           float64
	DMin, DMax, Alpha float64
	Clusters          Clusters
	Band              Band

	Lithology core.Lithology
	Shape     core.Shape
	ShapeFile string // set when Shape is core.Scanned
	Burial    core.Range
	Heading   Heading
	Scour     Scour

	// TSOffsetDB and SpecularFraction, if not nil, override those of every rock's lithology.
	TSOffsetDB, SpecularFraction *float64
}

// Material gives the properties that a lithology has in this group.
func (g *Group) Material(l core.Lithology) core.Material {
	m := l.Material()
	if g.TSOffsetDB != nil {
		m.TSOffsetDB = *g.TSOffsetDB
	}
	if g.SpecularFraction != nil {
		m.SpecularFraction = *g.SpecularFraction
	}
	return m
}

// Clusters is a Thomas process: Density parents per m², each with children at a Gaussian σ of
// Scale. Both are zero when it is off.
type Clusters struct{ Density, Scale float64 }

// Edge names a side of a region's bounding box.
type Edge uint8

// The edges that a band can start from.
const (
	NoEdge Edge = iota
	XMin
	XMax
	YMin
	YMax
)

// Band thins exponentially with distance from Edge, by a factor of e every Width.
type Band struct {
	Edge   Edge
	Width  float64
	Sorted bool // larger rocks lie further out
}

// Heading is the law of the long axes: normal if Aligned, and uniform if not.
type Heading struct {
	Aligned      bool
	Mean, Spread float64
}

// Scour is a steady current that digs pits round a group's largest rocks.
type Scour struct {
	Enabled        bool
	Speed, Heading float64
	Sediment       Sediment
	WaterDepth     float64
	DepthRatio     float64
	DMin           float64
	MaxRocks       int
}

// Listed is a known rock. NaN stands for a value to be drawn from the group's settings, and at most
// one of Burial and Sink is a number.
type Listed struct {
	X, Y                  float64
	Length, Width, Height float32
	Heading, Burial, Sink float32
	BodySeed              uint32
	HasBodySeed           bool
	Shape                 core.Shape
	Lithology             core.Lithology
}
