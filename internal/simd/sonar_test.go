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
		q := &Pieces{
			Rock: b.words(), Area: b.floats(0, 1), Lambert: b.floats(0, 1), Lobe: b.floats(0, 1), Pixel: buffer(b, n, b.Int32),
			First: b.floats(0, 1), Second: b.floats(0, 1), Skips: buffer(b, n, func() uint8 { return 0 }),
		}
		Slope(q, p, sensor)
		Echo(q, p, sensor)
		Share(q, p, sensor, 512)
		AddShares(b.floats(0, 1), b.floats(0, 1), b.floats(0, 1))

		for _, s := range []Speckle{{}, {Looks: 3}, {Looks: 1, Spread: 0.05}} {
			s.First, s.Step, s.Stride = b.Uint32(), b.Uint32(), b.Uint32()
			level, rows := b.floats(0, 1), b.vecsN(n+Lanes)
			RandomSpeckle(level, &s)
			BlurRow(b.floats(0, 1), rows.X)
			Develop(level, &Exposure{rows.X, rows.Y, rows.Z, b.floats(1, 2)}, &s)
			Decibels(level)
			Blank(level, b.holed(-1, 1))
			Tone(buffer(b, n, func() uint8 { return 0 }), level, b.floats(-30, 20))
		}
	})
}
