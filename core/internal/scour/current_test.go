package scour

import (
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
)

func TestThresholdSpeed(t *testing.T) {
	if got := thresholdSpeed(0.0002, 5); math.Abs(got-0.39) > 0.005 {
		t.Errorf("0.2 mm sand under 5 m of water moves at %v m/s, want 0.39", got)
	}
}

func TestDepthGrowsFromHalfTheThreshold(t *testing.T) {
	gravel, err := scene.ParseSediment("gravel")
	if err != nil {
		t.Fatal(err)
	}
	threshold := thresholdSpeed(gravel.D50(), 20)
	for share, want := range map[float64]float64{0.4: 0, 0.75: 0.25, 3: 0.5} {
		s := scene.Scour{Enabled: true, Speed: share * threshold, Sediment: gravel, WaterDepth: 20, DepthRatio: 0.5}
		if got := DepthPerHeight(&s); math.Abs(got-want) > 1e-12 {
			t.Errorf("at %v of the threshold the ratio is %v, want %v", share, got, want)
		}
	}
}
