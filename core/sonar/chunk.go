package sonar

import (
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/internal/simd"
)

// chunk is the pieces that are worked out at once, which stay in the first-level cache.
const chunk = 2 * heightfield.TileSize

// echoes is all that can be known of a chunk of a profile without the chunks before it.
type echoes struct {
	profile simd.Profile
	pieces  simd.Pieces
}

// chunkState keeps the echoes of a chunk that is the same in every row of a strip.
type chunkState struct {
	echoes
	varies, known bool
}

// echoesOf gives those of n pieces of a row from the sample first on. It fails if they rise above
// the sensor.
func (r *relief) echoesOf(im *Imager, row, first, n int) (e *echoes, ok bool) {
	c := &r.chunks[first/chunk]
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
	const n = chunk + simd.Lanes
	floats := func() []float32 { return make([]float32, n) }
	e.profile.Tangent, e.profile.Landing = floats(), floats()
	e.pieces = simd.Pieces{
		Rock: make([]uint32, n), Area: floats(), Lambert: floats(), Lobe: floats(),
		Pixel: make([]int32, n), First: floats(), Second: floats(), Skips: make([]uint8, n),
	}
}
