package simd

import "testing"

func TestSonarMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		// Each kernel reads a little ahead, so the buffers are a vector longer than the part in use.
		n, sensor := b.n, &Sensor{Datum: 0.1, PerMetre: 20, Altitude: 17, BedMu: 0.06}
		b.n += Lanes
		p := &Profile{
			Range: b.floats(-2, 500), Height: b.holed(-1, 1), Before: b.holed(-1, 1), Behind: b.holed(-1, 1), ID: b.below(2),
			Tangent: b.floats(0, 1), Landing: b.floats(0, 1),
		}
		b.count(Sight(p, sensor))
		p.Landing = b.floats(-1, 1)
		b.n = n
		pixels := buffer(b, n, b.Int32)
		Echo(&Pieces{b.words(), b.floats(0, 1), b.floats(0, 1), pixels, b.floats(0, 1), b.floats(0, 1)}, p, sensor, 512)

		for _, e := range []Exposure{{}, {Looks: 3, PerLook: 1.0 / 3}, {Spread: 0.05}} {
			e.Before, e.Power, e.Behind = b.floatsN(n+Lanes, 0, 1), b.floatsN(n+Lanes, 0, 1), b.floatsN(n+Lanes, 0, 1)
			e.Height, e.Noise, e.BedDB, e.KeyLow, e.KeyHigh = b.holed(-1, 1), b.floats(0.01, 0.1), b.floats(-30, 20), b.Uint32(), b.Uint32()
			e.Level, e.Grey = b.floats(0, 1), buffer(b, n, func() uint8 { return 0 })
			Develop(&e)
		}
	})
}
