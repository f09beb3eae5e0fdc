package kernels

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
	for i := range lanes(len(dst)) {
		dx, dy, reach, tag := d.X[first+i]-p.X, d.Y[first+i]-p.Y, d.Radius[first+i]+p.Radius, d.Tag[first+i]
		if dx*dx+dy*dy <= reach*reach && tag&p.Seen == 0 && tag>>2 != p.Own {
			dst[n] = tag >> 2
			n++
		}
	}
	return n
}
