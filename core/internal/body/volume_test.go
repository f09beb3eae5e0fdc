package body_test

import (
	"math"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
)

// The mesher clips a body edge by edge, and shares no step with the measuring of its volume.
func TestVolumesAreThoseOfTheMeshes(t *testing.T) {
	var mesher body.Mesher
	for _, shape := range core.Shapes() {
		rocks, worst := sample(shape, 1000), 0.0
		for i := range rocks.Len() {
			rocks.Poses.Set(i, upright(rocks, i))
			mesher.Start(rocks.Body(i))
			worst = max(worst, math.Abs(float64(rocks.VolumeOf(i))/mesher.Mesh().Volume()-1))
		}
		if !(worst < 1e-4) {
			t.Errorf("%v: a volume is out by %g", shape, worst)
		}
	}
}
