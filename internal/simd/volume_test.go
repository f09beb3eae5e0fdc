package simd

import (
	"math"
	"slices"
	"testing"
)

func TestCutVolumesMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		n, meridians := 1+b.n%MaxRims, 8+4*(b.n%63)
		zero := func() float32 { return 0 }
		globe := &Globe{table(b, meridians, zero), table(b, meridians, zero)}
		for k := range meridians {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / float64(meridians))
			globe.Cos[k], globe.Sin[k] = float32(cos), float32(sin)
		}
		planes := &Cuts{b.floatsN(n+Lanes, -1, 1), b.floatsN(n+Lanes, -1, 1), b.floatsN(n+Lanes, -0.6, 0.6), b.floatsN(n+Lanes, 0.7, 1)}
		for _, column := range [][]float32{planes.X, planes.Y, planes.Z, planes.Offset} {
			copy(column[n:], column[:n])
		}
		rims := &Rims{buffer(b, n, b.Uint32), b.floatsN(n, 0, 1), b.floatsN((2*meridians+1)*RimRow, 0, 1)}
		b.buffers = b.buffers[:len(b.buffers)-1] // what spare lanes leave in the table depends on the back end
		TraceRims(rims, planes, globe)
		CutVolumes(b.floatsN(n, 0, 1), rims, planes, int(slices.Max(rims.Sides)))
	})
}
