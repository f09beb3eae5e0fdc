package scour

import (
	"math"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

const (
	gravity   = 9.81
	viscosity = 1.36e-6 // of sea water at 10 °C, in m²/s
	// buoyantDensity is that of quartz in sea water, relative to the water's own.
	buoyantDensity = 2650.0/1025 - 1
	// repose is tan 32°, the steepest that sand stands.
	repose = 0.6248693519093275
)

// thresholdSpeed is the depth-averaged current, in m/s, at which grains of size d50 begin to move:
// Soulsby and Whitehouse (1997), "Threshold of sediment motion in coastal environments".
func thresholdSpeed(d50, waterDepth float64) float64 {
	size := float64(d50 * exact.Cbrt(gravity*buoyantDensity/(viscosity*viscosity)))
	shields := 0.30/(1+float64(1.2*size)) - float64(0.055*exact.Expm1(-0.02*size))
	return 7 * exact.Pow(waterDepth/d50, 1.0/7) * math.Sqrt(gravity*buoyantDensity*d50*shields)
}

// DepthPerHeight is a pit's depth for each metre of its rock's exposed height. A rock doubles the
// current beside it, so scour begins at half the threshold and is full at the threshold itself.
func DepthPerHeight(s *scene.Scour) float64 {
	if !s.Enabled {
		return 0
	}
	return s.DepthRatio * min(max(2*s.Speed/thresholdSpeed(s.Sediment.D50(), s.WaterDepth)-1, 0), 1)
}
