package gravel

import (
	"context"
	"image"
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

// settle drops the stones that have no room. Their neighbours would hide all but a sliver of them.
//
// Large stones tend to go first. Each claims an ellipse on the screen, somewhat smaller than
// itself, and is kept if all of that is free. The bitmap has two rows to each row of pixels, since
// the ellipse of a small stone is hardly two pixels deep.
func (d *drawing) settle(ctx context.Context) {
	defer timeStage(ctx, "settle").Stop()
	z, jitter, radius := normals(), 7.0, 0.36
	if d.kind == Pile { // it has few stones, and needs its large ones
		jitter, radius = 3, 0.35
	}
	for i := range d.stones {
		t := &d.stones[i]
		// A float's upper bits are its logarithm, near enough: here in 16ths of an octave.
		t.rank = int32(jitter*z[t.randomByte(jitterByte)]) - int32(math.Float32bits(float32(t.width))>>19)
	}
	d.sortByRank(&d.stones)

	d.claims = simd.Resize(d.claims, d.bucketCount())
	for bucket := range d.claims {
		r := float64(radius*float64(bucketWidths[bucket])) + 0.2 // which leaves small ones room for their joins
		if bucketWidths[bucket] < pixelart.MinWidth {            // a granule has no pixel to spare for an overlap
			r += 0.4
		}
		d.claims[bucket] = ellipse(d.claims[bucket][:0], r, 2*0.52*d.depth*r)
	}
	area := d.bounds().Inset(-d.widest)
	d.occupied.reset(image.Rect(area.Min.X, 2*area.Min.Y, area.Max.X, 2*area.Max.Y))
	kept := d.stones[:0]
	for i := range d.stones {
		t := &d.stones[i]
		claim := d.claims[t.bucket]
		middle := len(claim) / 2
		x, y := int(t.x), 2*int(t.y)
		if !d.occupied.isFree(image.Pt(x, y), claim[middle:middle+1]) || !d.occupied.isFree(image.Pt(x, y-middle), claim) {
			continue
		}
		d.repeats(t.at(), area.Inset(-d.widest), func(at image.Point) { d.occupied.set(image.Pt(at.X, 2*at.Y-middle), claim) })
		kept = append(kept, *t)
	}
	d.stones = kept
}

// ellipse appends an odd number of rows, centred on column 0.
func ellipse(spans []pixelart.Span, radiusX, radiusY float64) []pixelart.Span {
	for y := -math.Floor(radiusY); y <= radiusY; y++ {
		width := int32(float64(radiusX*math.Sqrt(4-float64(4*y*y/(radiusY*radiusY)))) + 0.5)
		spans = append(spans, pixelart.Span{Min: -width / 2, Max: width - width/2})
	}
	return spans
}
