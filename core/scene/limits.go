package scene

import (
	"fmt"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
)

// The limits of docs/limits.md, beside those of package limits.
const (
	maxSceneBytes  = 2 << 20
	maxSceneNodes  = 1 << 20 // with aliases expanded
	maxGroups      = 4096
	maxBoxes       = 10000 // in one group's zones, or its exclude
	maxMeshFiles   = 1024  // in one group
	maxLabelBytes  = 100
	maxListedRocks = 2_000_000 // in all groups: the one list that a run holds in memory

	// These are of all groups together.
	maxVertices     = 2_000_000
	maxWeightValues = 1 << 24
	maxMeasurements = 2_000_000

	// These are of one file of polygons or paths.
	maxOutlineBytes   = 64 << 20
	maxOutlineObjects = 2_000_000

	maxCover    = 0.95
	maxGridSide = math.MaxInt32
	maxCells    = 1e14
	maxRocks    = 4e9 // ids are uint32

	maxTilt           = 80 // degrees from the bed
	maxRings          = 256
	maxRockScatterers = 1e8
	maxClusterOverlap = 1e5 // parents whose children can reach one point
	maxParents        = 1e9
)

// span is the closed range that a number must lie in.
type span core.Range

var (
	coordinateSpan = span{-limits.Coordinate, limits.Coordinate}
	elevationSpan  = span{-1e6, 1e6}
	quaternionSpan = span{-1e100, 1e100}
	headingSpan    = span{-360, 360}
	tsOffsetSpan   = span{-100, 100}
	fractionSpan   = span{0, 1}
	cellSpan       = span{0.0005, 1e4}
	lengthSpan     = span(limits.Length)
	// The thinnest slab and the tallest column that a length in lengthSpan can draw fit these two, so
	// that every rock table reads back.
	widthSpan  = span{0.0001, 200}
	heightSpan = span{0.0001, 500}
	burialSpan = span(limits.Burial)

	widthRatioSpan  = span(limits.WidthRatio)
	heightRatioSpan = span(limits.HeightRatio)
	tiltSpan        = span{-maxTilt, maxTilt}
)

// holds is false for NaN.
func (s span) holds(v float64) bool { return s.Min <= v && v <= s.Max }

func (s span) String() string { return fmt.Sprintf("from %s to %s", show(s.Min), show(s.Max)) }
