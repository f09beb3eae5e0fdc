package scene

import (
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/internal/enum"
)

// Scene is a resolved and valid scene: presets are merged in and every default is filled. To change
// one, edit its [Scene.Spec] and [Resolve] that, so that the rules are checked again.
type Scene struct {
	Seed            uint64
	Extent          core.Box
	Cell            float64
	CRS             string // "EPSG:n", or empty
	Contact         Contact
	Tolerance       float64
	AutoTolerance   bool `json:",omitzero"` // rocks under 0.3 m are then meshed as finely as those of 0.3 m
	ScatterersPerM2 float64
	Limits          Limits
	Sediment        Sediment
	Bed             Bed
	Patches         []Patch `json:",omitzero"`
	Groups          []Group
	ZoneGrid        [2]int // columns and rows
	Sonar           Sonar

	// Dir is the folder that relative paths started from. The paths in a Scene include it.
	Dir string
	// Notes say which values were taken from presets, and Warnings what may be a mistake.
	Notes, Warnings []string
}

// ExpectedRocks is the mean count of all groups together.
func (s *Scene) ExpectedRocks() float64 {
	total := 0.0
	for i := range s.Groups {
		total += s.Groups[i].ExpectedRocks()
	}
	return total
}

// Files lists every file that the scene names.
func (s *Scene) Files() []string {
	files := []string{s.Bed.File}
	for i := range s.Groups {
		files = append(append(files, s.Groups[i].File, s.Groups[i].ShapeFile), s.Groups[i].MeshFiles...)
		files = append(files, s.Groups[i].siteFiles()...)
	}
	return slices.DeleteFunc(files, func(f string) bool { return f == "" })
}

// Contact says what rocks do where they meet.
type Contact string

// Solid rocks move aside or pile up. Under Overlap they stay where they were drawn, and run through each other.
const (
	Solid   Contact = "solid"
	Overlap Contact = "overlap"
)

// String is the name in scene files.
func (c Contact) String() string { return string(c) }

// Limits guard the number of rocks in one group.
type Limits struct{ WarnRocks, MaxRocks int64 }

// Bed is a survey if File is set, and a plane if not. Relief and ripples lie on either.
type Bed struct {
	File         string
	PositiveDown *bool   // whether the values are depths; nil leaves it to the file
	ZScale       float64 // metres per unit of the file's heights; 0 leaves it to the file

	Z                   float64 // at the extent's centre
	Slope, SlopeHeading float64 // degrees; the heading points downhill
	Relief, ReliefScale float64
	Ripples             Ripples
}

// Ripples are sand waves. Height is from crest to trough, and Heading runs across the crests.
// They are straight at an Irregularity of 0, and bend and fork more up to 1.
type Ripples struct{ Height, Wavelength, Heading, Irregularity float64 }

// Group is one population of rocks.
type Group struct {
	// Seed is below 2⁶³ if the scene gave it, and 2⁶³ plus the group's index if not.
	Seed   uint64
	Preset string
	Label  string
	// In sonar images, no rock of an Unlabelled group has a label, and nor has any that is shorter than LabelMin.
	Unlabelled bool    `json:",omitzero"`
	LabelMin   float64 `json:",omitzero"`

	Region  []core.Box // boxes that do not overlap
	Zones   [][2]int   // the zones that Region was made from, if any
	Exclude []core.Box
	// Polygon, if not nil, narrows the region, whose one box is then the polygon's within the extent.
	Polygon      *Outline    `json:",omitzero"`
	ExcludeAreas []Outline   `json:",omitzero"`
	WeightFile   string      `json:"-"`
	Slope        *core.Range `json:",omitzero"` // degrees, or nil for any
	// Site is nil unless the group has polygons, paths, a weight or patchiness.
	Site *Site `json:"-"`
	// Listed, if not nil, holds known rocks, which take the place of a pattern. DMin and DMax are
	// then the range of their lengths, and Region is the extent.
	Listed []Listed
	File   string // the rock list that Listed was read from, if any
	// Traits are those of the listed rocks that differ from the group. Like the list, they are not
	// stored with a shard.
	Traits []Traits `json:"-"`
	// Poses are those of the listed rocks that have one. They are not stored either.
	Poses []Pose `json:"-"`
	// FirstFormat says that some listed rock has [Listed.FirstFormat].
	FirstFormat bool `json:",omitzero"`
	// ListedTilts says that some listed rock has a tilt of its own.
	ListedTilts bool `json:",omitzero"`

	// Density is always set. It follows from Count, Cover or Thickness if one of those is above 0.
	Density           float64
	Count             int64   `json:",omitzero"`
	Cover, Thickness  float64 `json:",omitzero"`
	DMin, DMax, Alpha float64
	// Sizes, if not nil, takes the place of Alpha, and Lengths is then the table that rocks are drawn from.
	Sizes      *Sizes     `json:",omitzero"`
	Lengths    []float32  `json:",omitzero"`
	Patchiness Patchiness `json:",omitzero"`
	Clusters   Clusters
	Band       Band

	Lithology core.Lithology
	Shape     core.Shape
	ShapeFile string // set when Shape is core.Scanned
	// MeshFiles are set when Shape is core.Meshed. Upright keeps their up axis up, which is z unless YUp.
	MeshFiles    []string `json:",omitzero"`
	Upright, YUp bool     `json:",omitzero"`
	// WidthRatio and HeightRatio, unless they are zero, take the place of the shape's.
	WidthRatio, HeightRatio core.Range `json:",omitzero"`
	// Tilt is the σ of a seated rock's random tilt, and Imbrication its mean dip toward the Heading, in degrees.
	Tilt, Imbrication float64 `json:",omitzero"`
	// ShapeByLithology says that nothing named a shape for listed rocks, so each took its lithology's.
	ShapeByLithology bool
	Burial           core.Range
	Heading          Heading
	Scour            Scour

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

// Traits are a rock's class in sonar labels and its acoustic values.
type Traits struct {
	Label                        string
	TSOffsetDB, SpecularFraction float64
}

// TraitsOf gives the traits of one of the group's listed rocks.
func (g *Group) TraitsOf(rock Listed) Traits {
	if rock.Traits > 0 {
		return g.Traits[rock.Traits-1]
	}
	m := g.Material(rock.Lithology)
	return Traits{g.Label, m.TSOffsetDB, m.SpecularFraction}
}

// Bounds is the box round the group's region.
func (g *Group) Bounds() core.Box { return union(g.Region) }

// Area is the region's, in square metres.
func (g *Group) Area() float64 {
	if g.Site != nil {
		return (*site.Site)(g.Site).Area()
	}
	area := 0.0
	for _, b := range g.Region {
		area += b.Area()
	}
	return area
}

// ExpectedRocks is the group's mean count, before any rock is excluded or dropped on nodata.
func (g *Group) ExpectedRocks() float64 {
	if g.Listed != nil {
		return float64(len(g.Listed))
	}
	if g.Count > 0 {
		return float64(g.Count)
	}
	return float64(g.Density * g.Area())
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

// String is the edge's name in scene files.
func (e Edge) String() string { return enum.Name(e, "none", "x_min", "x_max", "y_min", "y_max") }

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
	TiltAlong, TiltAcross float32
	ExposedHeight         float32 // if above 0, it takes the place of Burial and Sink
	Traits                uint32  // its entry in the group's Traits, from 1; 0 if it has the group's own
	Pose                  uint32  // its entry in the group's Poses, from 1; 0 if it is to be seated on the bed
	BodySeed              uint32
	HasBodySeed           bool
	FirstFormat           bool // it comes from a rocks.csv of format 1, so it has the scene's Tolerance however small it is
	Shape                 core.Shape
	Lithology             core.Lithology
}
