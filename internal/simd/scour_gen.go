// Code generated from gen/kernels/scour.go. DO NOT EDIT.

package simd

// Side is an edge of a convex outline, which runs anticlockwise.
type Side struct {
	X, Y, DX, DY float32
	PerSquare    float32 // 1 / (DX² + DY²)
}

// Pit is the scour round one rock.
type Pit struct {
	Outline      []Side
	Radius       float32 // of a circle round the outline
	Levelled     float32 // how far from the outline the limit on slope can bind
	Depth        float32
	FlowX, FlowY float32 // the current's direction, times Depth
}

// Scoured gathers, over all pits, the deepest pit, the highest mound and the nearest outline.
type Scoured struct{ Pit, Mound, Distance []float32 }

// distanceTo is zero inside the outline. Where it is over limit, it may be Miss instead.
func (p *Pit) distanceTo(x, y, limit float32) float32 {
	distance := float32(Miss)
	if reach := float32(1.001 * (p.Radius + limit)); float32(x*x)+float32(y*y) < float32(reach*reach) {
		nearest, outside := float32(Miss), float32(0)
		for _, side := range p.Outline {
			dx, dy := x-side.X, y-side.Y
			t := clamp(float32((float32(dx*side.DX)+float32(dy*side.DY))*side.PerSquare), 0, 1)
			offX, offY := dx-float32(t*side.DX), dy-float32(t*side.DY)
			nearest, outside = minFloat(float32(offX*offX)+float32(offY*offY), nearest), maxFloat(float32(dx*side.DY)-float32(dy*side.DX), outside)
		}
		distance = choose(outside > 0, sqrt(nearest), 0)
	}
	return distance
}

// bell falls smoothly from 1 at 0 to 0 at 1.
func bell(t float32) float32 {
	rest := maxFloat(1-t, 0)
	return float32(float32(rest*rest) * (3 - float32(2*rest)))
}

// AddPit takes one pit into account at the points (dx + x, dy + y) from its rock's centre. It
// changes nothing past the end of dx.
func AddPit(s *Scoured, dx, dy []float32, p *Pit, x, y float32) {
	needLanes(dx, len(dx))
	needLanes(dy, len(dx))
	needLanes(s.Pit, len(dx))
	needLanes(s.Mound, len(dx))
	needLanes(s.Distance, len(dx))
	if builtForX86 && active == useAVX2 {
		addPitAVX2(s, dx, dy, p, x, y)
	} else if builtForX86 && active == useAVX512 {
		addPitAVX512(s, dx, dy, p, x, y)
	} else if builtForArm && active == useNEON {
		addPitNEON(s, dx, dy, p, x, y)
	} else {
		addPitGeneric(s, dx, dy, p, x, y)
	}
}

//go:noescape
func addPitAVX2(s *Scoured, dx, dy []float32, p *Pit, x, y float32)

//go:noescape
func addPitAVX512(s *Scoured, dx, dy []float32, p *Pit, x, y float32)

//go:noescape
func addPitNEON(s *Scoured, dx, dy []float32, p *Pit, x, y float32)

func addPitGeneric(s *Scoured, dx, dy []float32, p *Pit, x, y float32) {
	for i := range lanes(len(dx)) {
		if px, py := dx[i]+x, dy[i]+y; int32(i) < int32(len(dx)) {
			toPit := p.distanceTo(px+float32(2*p.FlowX), py+float32(2*p.FlowY), float32(3*p.Depth))
			s.Pit[i] = maxFloat(s.Pit[i], float32(p.Depth*bell(float32(toPit/(float32(3*p.Depth))))))
			toMound := p.distanceTo(px-float32(4*p.FlowX), py-float32(4*p.FlowY), float32(3*p.Depth))
			s.Mound[i] = maxFloat(s.Mound[i], float32(float32(0.15*p.Depth)*bell(float32(toMound/(float32(3*p.Depth))))))
			s.Distance[i] = minFloat(s.Distance[i], p.distanceTo(px, py, p.Levelled))
		}
	}
}

// ApplyScour changes the bed, no more steeply from any outline than the slope repose, and leaves
// that change in s.Mound.
func ApplyScour(bed []float32, s *Scoured, repose float32) {
	needLanes(s.Distance, len(bed))
	needLanes(s.Mound, len(bed))
	needLanes(s.Pit, len(bed))
	needLanes(bed, len(bed))
	if builtForX86 && active == useAVX2 {
		applyScourAVX2(bed, s, repose)
	} else if builtForX86 && active == useAVX512 {
		applyScourAVX512(bed, s, repose)
	} else if builtForArm && active == useNEON {
		applyScourNEON(bed, s, repose)
	} else {
		applyScourGeneric(bed, s, repose)
	}
}

//go:noescape
func applyScourAVX2(bed []float32, s *Scoured, repose float32)

//go:noescape
func applyScourAVX512(bed []float32, s *Scoured, repose float32)

//go:noescape
func applyScourNEON(bed []float32, s *Scoured, repose float32)

func applyScourGeneric(bed []float32, s *Scoured, repose float32) {
	for i := range lanes(len(bed)) {
		limit := float32(s.Distance[i] * repose)
		change := clamp(s.Mound[i]-s.Pit[i], -limit, limit)
		s.Mound[i] = change
		if z := bed[i]; change != 0 && z >= -Miss {
			bed[i] = z + change
		}
	}
}
