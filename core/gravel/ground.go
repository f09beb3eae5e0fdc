package gravel

import (
	"context"
	"encoding/binary"
	"image"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// groundMargin is the room round the picture in scene.ground, so that no tick needs clipping.
const groundMargin = 8

// groundIndex is where a pixel of the picture is in scene.ground.
func (s *scene) groundIndex(x, y int) int { return (y+groundMargin)*s.ground.Size.X + x + groundMargin }

// layGround draws what lies under the stones: grain, and then ticks from the largest down.
func (s *scene) layGround(ctx context.Context) {
	defer begin(ctx, "ground").Stop()
	size := s.Size.Add(image.Pt(2*groundMargin, 2*groundMargin))
	s.ground = pixelart.Canvas{Size: size, Pix: simd.Resize(s.ground.Pix, size.X*size.Y)}
	clear(s.ground.Pix)
	if s.kind == Pile {
		return
	}
	for y := s.Horizon; y < s.Size.Y; y++ {
		s.grain(y)
	}
	for width := len(stamps) - 1; width >= 0; width-- {
		stamp := stamps[width]
		if s.sunOnRight {
			stamp = stamp.mirrored(width + 2)
		}
		// Taken in the order of packing, the first row would win all the room and show as a line.
		const rounds = 8
		for round := range rounds {
			for b := range s.bands {
				for i, ticks := round, s.bands[b].ticks[width]; i < len(ticks); i += rounds {
					if s.stamp(ticks[i], &stamp) {
						s.stats.Ticks++
					}
				}
			}
		}
	}
}

// grainNoise is a strip of values from 0 to 31, in runs of 1 to 3.
var grainNoise = sync.OnceValue(func() (strip []uint8) {
	for draws := random.Seed(0).Stream(); len(strip) < 1<<13; {
		value := uint8(draws.Int(32))
		for range 1 + draws.Int(3) {
			strip = append(strip, value)
		}
	}
	return strip
})

// grain fills a row with matrix, a cell of eight pixels at a time. Some runs are a step lighter, and
// more of them with distance, so that the haze shows no bands.
func (s *scene) grain(y int) {
	const everyByte, cellsPerDraw = 0x0101010101010101, 8
	r, draws, strip := s.row(y), s.seed.With(forGrain).With(uint64(y)).Stream(), grainNoise()
	var noise []uint8
	for x := 0; x < s.Size.X; x += cellWidth {
		if x%(cellsPerDraw*cellWidth) == 0 {
			noise = strip[draws.Int(len(strip)-cellsPerDraw*cellWidth):]
		}
		median := r.median(x)
		level := 32*uint64(pixelart.CoreShade) + 8 + 11*uint64(r.haze(median))/16    // in 32nds of a step
		level -= uint64(min(max(median-2*one, 0), 3*one).times(fixed(level-64))) / 7 // stones need dark to stand against
		steps := (binary.LittleEndian.Uint64(noise) + level*everyByte) >> 5 & (7 * everyByte)
		binary.LittleEndian.PutUint64(s.ground.Pix[s.groundIndex(x, y):], steps+everyByte*uint64(pixelart.Matrix.Index(0)))
		noise = noise[cellWidth:]
	}
}
