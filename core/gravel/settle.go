package gravel

import (
	"image"
	"math"
)

// settle rejects the stones that have no room. Left in, they would be bitten down to slivers.
//
// Large stones tend to go first. Each claims an ellipse on the screen, somewhat smaller than
// itself, and is kept if all of that is free.
func (s *scene) settle() {
	z, luck, radius := normals(), 8.0, 0.37
	if s.kind == Pile { // it has few stones, and needs its large ones
		luck, radius = 3, 0.36
	}
	for i := range s.stones {
		t := &s.stones[i]
		// A float's upper bits are its logarithm, near enough: here in 16ths of an octave.
		t.rank = int32(luck*z[uint8(t.key>>32)]) - int32(math.Float32bits(float32(t.width))>>19)
	}
	s.sortByRank(&s.stones)

	// Rows are halved, since the ellipse of a small stone is hardly two pixels deep.
	claims := make([][]int, s.buckets[len(s.buckets)-1]+1)
	for bucket := range claims {
		r := radius * float64(s.widths[bucket])
		claims[bucket] = ellipse(r, 2*0.52*s.depth*r)
	}
	area := s.bounds().Inset(-s.widest)
	s.taken.reset(image.Rect(area.Min.X, 2*area.Min.Y, area.Max.X, 2*area.Max.Y))
	kept := s.stones[:0]
	for i := range s.stones {
		t := &s.stones[i]
		claim := claims[t.bucket]
		if !s.hasRoom(t.at(), claim) {
			continue
		}
		s.repeats(t.at(), area.Inset(-s.widest), func(offset image.Point) {
			at := t.at().Add(offset)
			for dy := 1 - len(claim); dy < len(claim); dy++ {
				width := claim[max(dy, -dy)]
				s.taken.set(2*at.Y+dy, at.X-width/2, at.X-width/2+width)
			}
		})
		kept = append(kept, *t)
	}
	s.stones = kept
}

// ellipse gives the widths of the rows of an ellipse, from the middle one outward.
func ellipse(radiusX, radiusY float64) []int {
	widths := make([]int, 0, int(radiusY)+1)
	for y := 0.0; y < radiusY; y++ {
		widths = append(widths, int(float64(2*float64(radiusX)*math.Sqrt(1-float64(y*y/(radiusY*radiusY))))+0.5))
	}
	return widths
}

func (s *scene) hasRoom(at image.Point, claim []int) bool {
	for dy, width := range claim {
		left := at.X - width/2
		for _, y := range [...]int{2*at.Y + dy, 2*at.Y - dy} {
			if inside, free := s.taken.count(y, left, left+width); free < inside {
				return false
			}
		}
	}
	return true
}
