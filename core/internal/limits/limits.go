// Package limits has those limits of a scene's keys that the makers of scenes, fit and dataset, must
// keep to as well. Package scene has the others, and docs/limits.md lists them all.
package limits

import "github.com/clast-rocks/clast/core"

// The greatest values of some keys.
const (
	Coordinate   = 1e8 // either way
	Alpha        = 10
	ClusterScale = 2000
	Strength     = 3 // of patchiness
	Tilt         = 45
	Imbrication  = 60 // either way
)

// The ranges of a group's keys.
var (
	Length          = core.Range{Min: 0.001, Max: 200}
	WidthRatio      = core.Range{Min: 0.05, Max: 1}
	HeightRatio     = core.Range{Min: 0.05, Max: 2.5}
	Burial          = core.Range{Min: 0, Max: 2}
	PatchinessScale = core.Range{Min: 0.01, Max: 1e6}
)

// The ranges of the keys of a patch, and of the sonar.
var (
	PatchScale     = core.Range{Min: 0.1, Max: 1e5}
	RoughnessScale = core.Range{Min: 0.001, Max: 1e4}
	Altitude       = core.Range{Min: 0.01, Max: 1e4}
	GroundRange    = core.Range{Min: 0, Max: 1e5}
	Beam           = core.Range{Min: 0.01, Max: 10}
)
