package kernels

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
	if reach := 1.001 * (p.Radius + limit); x*x+y*y < reach*reach {
		nearest, outside := float32(Miss), float32(0)
		for _, side := range p.Outline {
			dx, dy := x-side.X, y-side.Y
			t := clamp((dx*side.DX+dy*side.DY)*side.PerSquare, 0, 1)
			offX, offY := dx-t*side.DX, dy-t*side.DY
			nearest, outside = min(offX*offX+offY*offY, nearest), max(dx*side.DY-dy*side.DX, outside)
		}
		distance = choose(outside > 0, sqrt(nearest), 0)
	}
	return distance
}

// bell falls smoothly from 1 at 0 to 0 at 1.
func bell(t float32) float32 {
	rest := max(1-t, 0)
	return rest * rest * (3 - 2*rest)
}

// AddPit takes one pit into account at the points (dx + x, dy + y) from its rock's centre. It
// changes nothing past the end of dx.
func AddPit(s *Scoured, dx, dy []float32, p *Pit, x, y float32) {
	for i := range lanes(len(dx)) {
		if px, py := dx[i]+x, dy[i]+y; int32(i) < int32(len(dx)) {
			toPit := p.distanceTo(px+2*p.FlowX, py+2*p.FlowY, 3*p.Depth)
			s.Pit[i] = max(s.Pit[i], p.Depth*bell(toPit/(3*p.Depth)))
			toMound := p.distanceTo(px-4*p.FlowX, py-4*p.FlowY, 3*p.Depth)
			s.Mound[i] = max(s.Mound[i], 0.15*p.Depth*bell(toMound/(3*p.Depth)))
			s.Distance[i] = min(s.Distance[i], p.distanceTo(px, py, p.Levelled))
		}
	}
}

// ApplyScour changes the bed, no more steeply from any outline than the slope repose, and leaves
// that change in s.Mound.
func ApplyScour(bed []float32, s *Scoured, repose float32) {
	for i := range lanes(len(bed)) {
		limit := s.Distance[i] * repose
		change := clamp(s.Mound[i]-s.Pit[i], -limit, limit)
		s.Mound[i] = change
		if z := bed[i]; change != 0 && z >= -Miss {
			bed[i] = z + change
		}
	}
}
