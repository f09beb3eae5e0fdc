package simd

import "testing"

func TestSeabedMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		at, u, v := &Coordinates{b.words(), b.words()}, b.Uint32(), b.Uint32()
		OffsetCoordinates(&Coordinates{b.words(), b.words()}, b.floats(-200, 200), b.floats(-200, 200), &Linear{0, 0.01, 0.02}, &Linear{0, -0.02, 0.01})
		PlaneHeights(b.floats(0, 1), b.floats(-9, 9), b.floats(-9, 9), &Linear{1, 0.1, 0.2})
		AddRelief(b.floats(0, 1), b.floats(0, 1), at, &Relief{Deviation: 0.2, Seed: 5}, -30, u, v)
		cover := b.floats(0, 1)
		CoverPatch(cover, b.floats(0, 1), at, &PatchOutline{Threshold: 0.3, Seed: 7}, u, v)
		between := func() *Between {
			return &Between{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), -0.06, 0.74, 0.37, -0.05}
		}
		CoverBetween(b.floats(0, 1), b.floats(0, 1), between())
		AddStraightRipples(b.floats(0, 1), cover, b.floats(0, 1), 0.1, 0.4)
		AddRipples(b.floats(0, 1), cover, b.floats(0, 1), at, &Ripples{Amplitude: 0.1, Irregularity: 0.6, Seed: 3}, 0.4, u, v)
		signal := func() *Signal { return &Signal{b.floats(-1, 1), b.floats(-1, 1)} }
		RippleEnvelope(signal(), at, &Ripples{Irregularity: 0.6, Seed: 3}, u, v)
		PlaneWave(signal(), b.floats(0, 1))
		AddRipplesBetween(b.floats(0, 1), cover, signal(), between(), between(), &Ripples{Amplitude: 0.1, Irregularity: 0.6}, 0.4)
		JoinKnots(b.floatsN(Lanes*b.n, 0, 1), b.floatsN(b.n+1, 0, 1), Lanes, 1.0/Lanes)
		weights := func() []float32 { return b.floatsN(Lanes, -1, 1) }
		CurveKnots(b.floatsN(Lanes*b.n, 0, 1), b.floatsN(b.n+3, 0, 1), &Cubics{weights(), weights(), weights(), weights()})
		AddBetween(b.floats(0, 1), cover, between())
		AddReliefBetween(b.floats(0, 1), b.floats(0, 1), between(), -30)
		AddRoughness(b.floats(0, 1), cover, at, 0.01, 9, u, v)
		AddScaled(b.floats(0, 1), cover, 0.3)
	})
}
