package simd

import "testing"

func TestSpeckleMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		grain := &Grain{Coordinates{b.words(), b.words()}, b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1)}
		ground := &GroundRow{b.floats(-2, 500), b.holed(-1, 1), Coordinates{b.words(), b.words()}}
		texture := &Texture{0.9, 7, 9000, -11000}
		PlaceGrain(&grain.At, ground, texture, &Sensor{0.1, 20, 170}, b.Uint32(), b.Uint32())
		BroadGrain(b.floats(0, 1), b.floats(0, 1), &grain.At, b.floats(0.01, 0.4), texture, 3, uint32(max(b.n-1, 0)))
		FineGrain(grain, texture)
		grain.Relief = b.floatsN(b.n+Lanes, -3, 3)
		power := b.floats(0, 1)
		AddGrain(power, grain, b.floats(0, 1.2))
		AddNoise(power, b.floats(0, 1), b.floats(0, 1))

		signal := func(n int) *Signal { return &Signal{b.floatsN(n, -1, 1), b.floatsN(n, -1, 1)} }
		RandomEchoes(signal(b.n), power, signal(b.n), signal(b.n))
		for i, step := range []int{1, 40, 1} {
			radius := LeastRadius + i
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
