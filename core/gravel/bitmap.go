package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

// bitmap holds a bit for each point of an area. Its methods take a shape as a corner and one span
// for each row from there down. A shape may reach outside the area, and is clipped.
type bitmap struct {
	area   image.Rectangle
	stride int // in bits
	bytes  []byte
}

// runBits is the longest run that one unaligned load is sure to hold.
const runBits = 56

func (p *bitmap) reset(area image.Rectangle) {
	p.area, p.stride = area, area.Dx()&^7+64
	p.bytes = simd.Resize(p.bytes, p.stride/8*area.Dy())
	clear(p.bytes)
}

// clip gives the rows of a shape that are inside the area, the index of the bit at column 0 of the
// first of them, and the area's left and right edges in the shape's columns.
func (p *bitmap) clip(corner image.Point, spans []pixelart.Span) (rows []pixelart.Span, origin, left, right int) {
	x, y := corner.X-p.area.Min.X, corner.Y-p.area.Min.Y
	first := min(max(-y, 0), len(spans))
	return spans[first:max(first, min(len(spans), p.area.Dy()-y))], (y+first)*p.stride + x, -x, p.area.Dx() - x
}

func runMask(from, to int) uint64 { return (1<<(min(to-from, runBits)&63) - 1) << (from & 7) }

// count gives how many points of a shape are inside the area, and how many of those are not set.
func (p *bitmap) count(corner image.Point, spans []pixelart.Span) (inside, free int) {
	rows, origin, left, right := p.clip(corner, spans)
	for _, span := range rows {
		for i, to := origin+max(int(span.Min), left), origin+min(int(span.Max), right); i < to; i += runBits {
			inside += min(to-i, runBits)
			free += bits.OnesCount64(runMask(i, to) &^ binary.LittleEndian.Uint64(p.bytes[i>>3:]))
		}
		origin += p.stride
	}
	return inside, free
}

// isFree reports whether no point of a shape is set.
func (p *bitmap) isFree(corner image.Point, spans []pixelart.Span) bool {
	rows, origin, left, right := p.clip(corner, spans)
	for _, span := range rows {
		for i, to := origin+max(int(span.Min), left), origin+min(int(span.Max), right); i < to; i += runBits {
			if runMask(i, to)&binary.LittleEndian.Uint64(p.bytes[i>>3:]) != 0 {
				return false
			}
		}
		origin += p.stride
	}
	return true
}

func (p *bitmap) set(corner image.Point, spans []pixelart.Span) {
	rows, origin, left, right := p.clip(corner, spans)
	for _, span := range rows {
		for i, to := origin+max(int(span.Min), left), origin+min(int(span.Max), right); i < to; i += runBits {
			word := p.bytes[i>>3:]
			binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)|runMask(i, to))
		}
		origin += p.stride
	}
}

// has reports whether a point, which must be inside the area, is set.
func (p *bitmap) has(at image.Point) bool {
	i := (at.Y-p.area.Min.Y)*p.stride + at.X - p.area.Min.X
	return p.bytes[i>>3]>>(i&7)&1 != 0
}
