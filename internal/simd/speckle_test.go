package simd

import "testing"

func TestSpeckleMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		grain := &Grain{Coordinates{b.words(), b.words()}, b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1)}
		ground := &GroundRow{b.floats(-2, 500), b.holed(-1, 1), b.floats(0.01, 0.4), Coordinates{b.words(), b.words()}}
		FindGrain(grain, ground, &Texture{1.2, 5, 9000, -7000}, &Sensor{Datum: 0.1, PerMetre: 20, Altitude: 170}, b.Uint32(), b.Uint32())
		grain.Relief = b.floatsN(b.n+Lanes, -3, 3)
		power := b.floats(0, 1)
		AddGrain(power, grain, b.floats(0, 1.2))
		AddNoise(power, b.floats(0, 1), b.floats(0, 1))

		signal := func(n int) *Signal { return &Signal{b.floatsN(n, -1, 1), b.floatsN(n, -1, 1)} }
		RandomEchoes(signal(b.n), power, b.Uint32(), b.Uint32())
		for radius, step := range []int{1, 1, 40, 1} {
			response := &Response{b.floatsN(Padded(b.n)+radius*24, -1, 1), radius, 24}
			Convolve(signal(b.n), signal(Padded(b.n)+2*radius*step), response, step)
		}
		AddPower(power, signal(b.n), 0.5)
	})
}

func TestRoundOffMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		cell := func() int32 { return 8 + b.Int32N(12) }
		heights := b.floatsN(80, -1, 1)
		heights[17] = Nodata()
		at := &Places{buffer(b, b.n, cell), buffer(b, b.n, cell), b.floats(0, 1), b.floats(0, 1)}
		RoundOff(b.floats(0, 1), at, &Window{heights, 10, 10, 10, 8}, &Bounds{1, 9}, &Bounds{0, 7})
	})
}
