package coco

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/digits"
)

// Batch is annotations that lack only their ids, so that any goroutine can make them.
type Batch struct {
	text []byte
	ends []int

	// These are kept between labels, to save allocating them.
	open           []columnRun
	closed, sorted []columnRun
	offsets        []int
}

// columnRun is the pixels of a column from one row up to another.
type columnRun struct{ col, from, to int32 }

// Reset empties the batch.
func (b *Batch) Reset() { b.text, b.ends = b.text[:0], b.ends[:0] }

// Add appends the annotation of a label in an image.
func (b *Batch) Add(l *sonar.Label, in *Image, classes *Classes) {
	highlight, shadow := l.Bounds()
	box := highlight.Union(shadow)
	area := b.transpose(l.Runs, box)

	t := appendNumber(b.text, `,"image_id":`, in.ID)
	t = appendNumber(t, `,"category_id":`, classes.Index[l.Class]+1)
	t = appendNumber(t, `,"rock_id":`, int(l.ID))
	t = appendMetres(appendMetres(t, `,"length_m":`, l.Size.Length), `,"width_m":`, l.Size.Width)
	t = appendMetres(appendMetres(t, `,"height_m":`, l.Size.Height), `,"exposed_height_m":`, l.Size.ExposedHeight)
	t = appendNumber(t, `,"iscrowd":0,"area":`, area)
	t = appendBox(append(t, `,"bbox":`...), box)
	t = appendBox(append(t, `,"highlight_bbox":`...), highlight)
	t = appendBox(append(t, `,"shadow_bbox":`...), shadow)
	t = appendNumber(appendNumber(t, `,"segmentation":{"size":[`, in.Height), ",", in.Width)
	t = appendCounts(append(t, `],"counts":"`...), b.sorted, in)
	b.text = append(t, `"}}`...)
	b.ends = append(b.ends, len(b.text))
}

func appendNumber(dst []byte, before string, n int) []byte {
	return digits.AppendUint(append(dst, before...), uint64(n))
}

// appendMetres writes the digits that rocks.csv has.
func appendMetres(dst []byte, before string, metres float32) []byte {
	return digits.AppendFixed(append(dst, before...), int64(math.Round(float64(metres)*1e4)), 4)
}

func appendBox(dst []byte, box image.Rectangle) []byte {
	if box.Empty() {
		return append(dst, "null"...)
	}
	dst = appendNumber(appendNumber(dst, "[", box.Min.X), ",", box.Min.Y)
	return append(appendNumber(appendNumber(dst, ",", box.Dx()), ",", box.Dy()), ']')
}

// transpose turns runs along rows into runs down columns, in b.sorted, and counts their pixels.
// It needs memory only in proportion to a mask's perimeter, not its area.
func (b *Batch) transpose(runs []sonar.Run, box image.Rectangle) (area int) {
	left, width := int32(box.Min.X), box.Dx()
	b.open, b.offsets, b.closed = zeroed(b.open, width), zeroed(b.offsets, width), b.closed[:0]
	for _, r := range runs {
		area += int(r.To - r.From)
		for col := r.From; col < r.To; col++ {
			s := &b.open[col-left]
			if s.to != r.Row || s.to == 0 {
				if s.to != 0 {
					b.closed = append(b.closed, *s)
					b.offsets[col-left]++
				}
				s.col, s.from = col, r.Row
			}
			s.to = r.Row + 1
		}
	}
	b.sorted = zeroed(b.sorted, len(b.closed)+width)
	at := 0
	for i, last := range b.open {
		if b.offsets[i], at = at, at+b.offsets[i]; last.to != 0 {
			b.sorted[at] = last
			at++
		}
	}
	for _, s := range b.closed {
		b.sorted[b.offsets[s.col-left]] = s
		b.offsets[s.col-left]++
	}
	b.sorted = b.sorted[:at]
	return area
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// appendCounts gives the lengths of the alternating runs of 0 and 1 in column order. From the fourth
// on, each is written as its difference from the last run of its kind.
func appendCounts(dst []byte, runs []columnRun, in *Image) []byte {
	at, zeros, ones := 0, 0, 0
	for i := 0; i < len(runs); {
		index := func(s columnRun, row int32) int { return int(s.col)*in.Height + int(row) }
		from, to := index(runs[i], runs[i].from), index(runs[i], runs[i].to)
		for i++; i < len(runs) && index(runs[i], runs[i].from) == to; i++ { // it goes on in the next column
			to = index(runs[i], runs[i].to)
		}
		dst = appendCount(appendCount(dst, from-at-zeros), to-from-ones)
		if at > 0 {
			zeros = from - at
		}
		at, ones = to, to-from
	}
	if rest := in.Width*in.Height - at; rest > 0 {
		dst = appendCount(dst, rest-zeros)
	}
	return dst
}

// appendCount writes a signed number five bits to a character, from the lowest.
func appendCount(dst []byte, n int) []byte {
	const more = 0x20
	for ; n < -16 || n >= 16; n >>= 5 {
		c := '0' + more + byte(n&0x1f)
		if dst = append(dst, c); c == '\\' {
			dst = append(dst, c)
		}
	}
	return append(dst, '0'+byte(n&0x1f))
}
