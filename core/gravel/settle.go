package gravel

import (
	"context"
	"image"
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

// settle rejects the stones that have no room. Left in, they would be bitten down to slivers.
//
// Large stones tend to go first. Each claims an ellipse on the screen, somewhat smaller than
// itself, and is kept if all of that is free. Rows are halved for this, since the ellipse of a small
// stone is hardly two pixels deep.
func (s *scene) settle(ctx context.Context) {
	defer begin(ctx, "settle").Stop()
	z, luck, radius := normals(), 7.0, 0.36
	if s.kind == Pile { // it has few stones, and needs its large ones
		luck, radius = 3, 0.35
	}
	for i := range s.stones {
		t := &s.stones[i]
		// A float's upper bits are its logarithm, near enough: here in 16ths of an octave.
		t.rank = int32(luck*z[t.draw(luckByte)]) - int32(math.Float32bits(float32(t.width))>>19)
	}
	s.sortByRank(&s.stones)

	s.claims = simd.Resize(s.claims, s.bucketCount())
	for bucket := range s.claims {
		r := float64(radius*float64(bucketWidths[bucket])) + 0.2 // which leaves small ones room for their joins
		s.claims[bucket] = ellipse(s.claims[bucket][:0], r, 2*0.52*s.depth*r)
	}
	area := s.bounds().Inset(-s.widest)
	s.taken.reset(image.Rect(area.Min.X, 2*area.Min.Y, area.Max.X, 2*area.Max.Y))
	kept := s.stones[:0]
	for i := range s.stones {
		t := &s.stones[i]
		claim := s.claims[t.bucket]
		middle := len(claim) / 2
		x, y := int(t.x), 2*int(t.y)
		if !s.taken.isFree(image.Pt(x, y), claim[middle:middle+1]) || !s.taken.isFree(image.Pt(x, y-middle), claim) {
			continue
		}
		s.repeats(t.at(), area.Inset(-s.widest), func(at image.Point) { s.taken.set(image.Pt(at.X, 2*at.Y-middle), claim) })
		kept = append(kept, *t)
	}
	s.stones = kept
}

// ellipse appends an odd number of rows, centred on column 0.
func ellipse(spans []pixelart.Span, radiusX, radiusY float64) []pixelart.Span {
	for y := -math.Floor(radiusY); y <= radiusY; y++ {
		width := int32(float64(radiusX*math.Sqrt(4-float64(4*y*y/(radiusY*radiusY)))) + 0.5)
		spans = append(spans, pixelart.Span{Min: -width / 2, Max: width - width/2})
	}
	return spans
}
