package sonar

import (
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/internal/simd"
)

// stretch is the number of pieces of a profile whose echoes are computed together. So many fit the
// first-level cache.
const stretch = 2 * heightfield.TileSize

// echoes holds the power and the landing place of each piece of a stretch. It does not say which
// pieces are hidden, since that depends on the stretches nearer the track.
type echoes struct {
	profile simd.Profile
	pieces  simd.Pieces
}

// stretchState keeps the echoes of a stretch that is the same in every row of a strip.
type stretchState struct {
	echoes
	varies, known bool
}

// echoesOf gives the echoes of n pieces of a row, starting at the sample first. It fails if the
// pieces rise above the sensor.
func (r *relief) echoesOf(im *Imager, row, first, n int) (e *echoes, ok bool) {
	c := &r.stretches[first/stretch]
	if c.known {
		return &c.echoes, true
	}
	e, step := &r.passing, 1
	if !c.varies {
		e, row, step, c.known = &c.echoes, r.lastRow(), 0, true
	}
	p, q := &e.profile, &e.pieces
	if p.Tangent == nil {
		e.allocate()
	}
	p.Range, p.ID, q.Rock = im.ranges[first:][:n+1], r.ids(row)[first:], q.Rock[:n]
	p.Height, p.Before, p.Behind = r.heights(row)[first:], r.heights(row - step)[first:], r.heights(row + step)[first:]
	if simd.Sight(p, &im.sensor) > 0 {
		return nil, false
	}
	simd.Slope(q, p, &im.sensor)
	simd.Echo(q, p, &im.sensor)
	simd.Share(q, p, &im.sensor, int32(first))
	return e, true
}

func (e *echoes) allocate() {
	const n = stretch + simd.Lanes
	floats := func() []float32 { return make([]float32, n) }
	e.profile.Tangent, e.profile.Landing = floats(), floats()
	e.pieces = simd.Pieces{
		Rock: make([]uint32, n), Area: floats(), Lambert: floats(), Lobe: floats(),
		Pixel: make([]int32, n), First: floats(), Second: floats(), Skips: make([]uint8, n),
	}
}
