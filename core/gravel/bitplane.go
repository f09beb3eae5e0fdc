package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// bitPlane holds a bit for each point of an area. Runs may reach outside it, and are clipped.
type bitPlane struct {
	area   image.Rectangle
	stride int
	bytes  []byte
}

// runBits is the longest run that one unaligned load is sure to hold.
const runBits = 56

func (p *bitPlane) reset(area image.Rectangle) {
	p.area, p.stride = area, area.Dx()/8+8
	p.bytes = resize(p.bytes, p.stride*area.Dy())
	clear(p.bytes)
}

// clip gives the part of a run that is inside the area, as numbers of bits.
func (p *bitPlane) clip(y, left, right int) (from, to int) {
	a := &p.area
	if y < a.Min.Y || y >= a.Max.Y {
		return 0, 0
	}
	origin := 8*p.stride*(y-a.Min.Y) - a.Min.X
	return origin + max(left, a.Min.X), origin + min(right, a.Max.X)
}

func runMask(from, to int) uint64 { return (1<<(min(to-from, runBits)&63) - 1) << (from & 7) }

// count gives how many points of a run are inside the area, and how many of those are not set.
func (p *bitPlane) count(y, left, right int) (inside, free int) {
	from, to := p.clip(y, left, right)
	for i := from; i < to; i += runBits {
		free += bits.OnesCount64(runMask(i, to) &^ binary.LittleEndian.Uint64(p.bytes[i>>3:]))
	}
	return max(to-from, 0), free
}

func (p *bitPlane) set(y, left, right int) {
	from, to := p.clip(y, left, right)
	for i := from; i < to; i += runBits {
		word := p.bytes[i>>3:]
		binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)|runMask(i, to))
	}
}
