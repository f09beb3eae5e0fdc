package gravel

import (
	"encoding/binary"
	"image"

	"github.com/clast-rocks/clast/core/sprite"
)

// tick is a stone too small for a sprite.
type tick struct {
	x, y int32
	ramp sprite.Ramp
	far  farness
	look uint8 // a random byte
}

// dot is a pixel of a tick's stamp. Those of row 0 are its shadow on the matrix.
type dot struct {
	x, y int8
	step sprite.Step
}

// stamps draws ticks of 2, 3 and 4 px, lit from the left.
var stamps = [...][]dot{
	{{0, -1, 5}, {1, -1, 5}, {1, 0, 3}},
	{{0, -1, 5}, {1, -1, 5}, {2, -1, 4}, {1, 0, 3}, {2, 0, 3}},
	{{1, -2, 5}, {2, -2, 5}, {0, -1, 4}, {1, -1, 5}, {2, -1, 4}, {3, -1, 3}, {1, 0, 2}, {2, 0, 2}, {3, 0, 2}},
}

// ticked flags a pixel of the ground that a tick has taken. The compositor drops it.
const ticked = 0x80

// layGround fills the canvas with what lies under the stones: grain, and then ticks.
func (s *scene) layGround() {
	if s.kind == Pile {
		return
	}
	row := make([]uint8, s.Size.X+4)
	for y := s.Horizon; y < s.Size.Y; y++ {
		s.grain(row, y)
		copy(s.picture.Row(y), row)
	}
	for width := len(stamps) - 1; width >= 0; width-- {
		for _, t := range s.ticks[width] {
			if s.stamp(t, width) {
				s.picture.Ticks++
			}
		}
	}
}

// grain fills all but the last 4 bytes of a row with runs of matrix, paler with distance.
func (s *scene) grain(row []uint8, y int) {
	r, draws := s.row(y), s.seed.With(forGrain).With(uint64(y)).Stream()
	for x := 0; x < s.Size.X; {
		far := uint64(s.haze(r, s.median(r, x+8)*r.scale))
		for bytes, n := uint64(draws.Key()), 8; n > 0 && x < s.Size.X; bytes, n = bytes>>8, n-1 {
			// Some runs are a step lighter, and more of them with distance, so that the haze shows no bands.
			step := (2*256 + 80 + 11*far/2 + 4*(bytes&63)) >> 8
			binary.LittleEndian.PutUint32(row[x:], 0x01010101*uint32(sprite.Matrix.Index(uint8(step))))
			x += 1 + int(bytes>>6&3)*3>>2 + int(far/90)
		}
	}
}

// stamp draws a tick, unless it would overlap another.
func (s *scene) stamp(t tick, width int) bool {
	var cells [9]*uint8
	dots, bounds := stamps[width], s.bounds()
	flip, across := 1, 0
	if s.sunOnRight {
		flip, across = -1, width+1
	}
	for i, d := range dots {
		p := image.Pt(int(t.x)+across+flip*int(d.x), int(t.y)+int(d.y))
		if !p.In(bounds) {
			if s.kind != Tile {
				continue
			}
			p = p.Mod(bounds)
		}
		if cells[i] = &s.picture.Pix[p.Y*s.Size.X+p.X]; *cells[i] >= ticked {
			return false
		}
	}
	tone := hazed(t.ramp, t.far)
	if int(t.look) < 150-60*width { // many lie low, and leave the light to the others
		tone.brightest = sprite.HalfLight
	}
	for i, d := range dots {
		switch {
		case cells[i] == nil:
		case d.y < 0:
			*cells[i] = tone.index(d.step) | ticked
		case t.far <= 85:
			*cells[i] = sprite.Matrix.Index(max(d.step, t.far.darkest())) | ticked
		}
	}
	return true
}
