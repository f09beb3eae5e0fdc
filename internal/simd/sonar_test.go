package simd

import "testing"

func TestSonarMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		// Each kernel reads a little ahead, so the buffers are a vector longer than the part in use.
		n, sensor := b.n, &Sensor{Datum: 0.1, PerMetre: 20, Altitude: 17}
		b.n += Lanes
		p := &Profile{
			Range: b.floats(-2, 500), Height: b.holed(-1, 1), Before: b.holed(-1, 1), Behind: b.holed(-1, 1), ID: b.below(2), Backscatter: b.floats(0, 1),
			Tangent: b.floats(0, 1), Landing: b.floats(0, 1),
		}
		b.count(Sight(p, sensor))
		p.Landing = b.floats(-1, 1)
		b.n = n
		q := &Pieces{
			Rock: b.words(), Area: b.floats(0, 1), Face: b.floats(0, 1), Diffuse: b.floats(0, 1), Lobe: b.floats(0, 1), Pixel: buffer(b, n, b.Int32),
			First: b.floats(0, 1), Second: b.floats(0, 1), Skips: buffer(b, n, func() uint8 { return 0 }),
		}
		b.count(Slope(q, p, sensor))
		TurnWalls(q, p, sensor, b.floatsN(Padded(n)+4*32+5, -1, 1), 32)
		RoughenFaces(q, 0.8, b.Uint32(), b.Uint32(), 90000)
		Echo(q, p, sensor)
		Share(q, p, 512)

		level := b.floats(0, 1)
		Decibels(level)
		Blank(level, b.holed(-1, 1))
		Tone(buffer(b, n, func() uint8 { return 0 }), level, b.floats(-30, 20), -18, 1.0/38)
	})
}
