// Code generated from gen/kernels/disc.go. DO NOT EDIT.

package simd

// Discs are a list of them, each with a tag.
type Discs struct {
	X, Y, Radius []float32
	Tag          []uint32
}

// Probe is a disc that looks for others. It passes over those whose tags have any of the bits Seen,
// and the one for which it would pack Own.
type Probe struct {
	X, Y, Radius float32
	Seen, Own    uint32
}

// PackTouching packs a quarter of the tags of those that a probe touches, among as many discs as dst is long, from first on.
func PackTouching(dst []uint32, d *Discs, first int, p *Probe) (n int) {
	need(d.X, first+padded(len(dst)))
	need(d.Y, first+padded(len(dst)))
	need(d.Radius, first+padded(len(dst)))
	need(d.Tag, first+padded(len(dst)))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		return packTouchingAVX2(dst, d, first, p)
	} else if builtForX86 && active == useAVX512 {
		return packTouchingAVX512(dst, d, first, p)
	} else if builtForArm && active == useNEON {
		return packTouchingNEON(dst, d, first, p)
	} else {
		return packTouchingGeneric(dst, d, first, p)
	}
}

//go:noescape
func packTouchingAVX2(dst []uint32, d *Discs, first int, p *Probe) (n int)

//go:noescape
func packTouchingAVX512(dst []uint32, d *Discs, first int, p *Probe) (n int)

//go:noescape
func packTouchingNEON(dst []uint32, d *Discs, first int, p *Probe) (n int)

func packTouchingGeneric(dst []uint32, d *Discs, first int, p *Probe) (n int) {
	need(d.X, first+padded(len(dst)))
	need(d.Y, first+padded(len(dst)))
	need(d.Radius, first+padded(len(dst)))
	need(d.Tag, first+padded(len(dst)))
	for i := range lanes(len(dst)) {
		dx, dy, reach, tag := d.X[first+i]-p.X, d.Y[first+i]-p.Y, d.Radius[first+i]+p.Radius, d.Tag[first+i]
		if float32(dx*dx)+float32(dy*dy) <= float32(reach*reach) && tag&p.Seen == 0 && tag>>2 != p.Own {
			dst[n] = tag >> 2
			n++
		}
	}
	return n
}
