package sonar

import (
	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/simd"
)

// stretch is the number of pieces of a profile whose echoes are computed together. So many fit the
// first-level cache.
const stretch = 512

// faceCell, in metres, is √5 times the width of the largest blotches on a rock.
const faceCell = 0.55

// echoes holds the power and the landing place of each piece of a stretch. It does not say which
// pieces are hidden, since that depends on the stretches nearer the track.
type echoes struct {
	profile simd.Profile
	pieces  simd.Pieces
}

// find takes n pieces of a row, starting at the sample first. It fails if they rise above the sensor.
func (e *echoes) find(im *Imager, r *relief, row, first, n int) (ok bool) {
	p, q := &e.profile, &e.pieces
	p.Range, p.ID, p.Backscatter, q.Rock = im.ranges[first:][:n+1], r.ids(row)[first:], r.backscatters(row)[first:], q.Rock[:n]
	p.Height, p.Before, p.Behind = r.heights(row)[first:], r.heights(row - 1)[first:], r.heights(row + 1)[first:]
	if simd.Sight(p, &im.sensor) > 0 {
		return false
	}
	if simd.Slope(q, p, &im.sensor) > 0 {
		simd.TurnWalls(q, p, &im.sensor, r.height[r.start(row-reliefHalo)+first-2:], r.stride())
	}
	simd.Echo(q, p, &im.sensor)
	step := uint32(min(im.pass.Pixel/float64(im.pass.fineness)/faceCell, 1) * (1 << simd.LatticeBits))
	simd.RoughenFaces(q, float32(im.pass.Texture), uint32(im.pass.firstSample+first)*step, uint32(row)*step, step)
	simd.Share(q, p, int32(first))
	return true
}

// skipSilent gives a sample to trace a row from. The silent ones matter only for the horizon that they raise, so it
// lies just before the last to raise it. It fails if they rise above the sensor.
func (e *echoes) skipSilent(im *Imager, r *relief, row int) (start int, ok bool) {
	p, horizon := &e.profile, float32(simd.Unseen)
	if p.Tangent == nil {
		e.allocate()
	}
	for first := 0; first < im.silent; first += stretch {
		n := min(stretch, im.silent-first)
		p.Range, p.Height = im.ranges[first:][:n], r.heights(row)[first:]
		if simd.Sight(p, &im.sensor) > 0 {
			return 0, false
		}
		if most := vek32.Max(p.Tangent[:n]); most > horizon {
			at := n - 1
			for p.Tangent[at] != most {
				at--
			}
			horizon, start = most, max(first+at-1, 0)&^(simd.Lanes-1)
		}
	}
	return start, true
}

func (e *echoes) allocate() {
	const n = stretch + simd.Lanes
	floats := func() []float32 { return make([]float32, n) }
	e.profile.Tangent, e.profile.Landing = floats(), floats()
	e.pieces = simd.Pieces{
		Rock: make([]uint32, n), Area: floats(), Diffuse: floats(), Lobe: floats(), Face: floats(),
		Pixel: make([]int32, n), First: floats(), Second: floats(), Skips: make([]uint8, n),
	}
}
