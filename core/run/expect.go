package run

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// expect gives the mean population of a group on some ground, with no regard to exclusions or nodata.
func expect(g *scene.Group, ground core.Box) (p export.Population) {
	if g.Listed != nil {
		for _, rock := range g.Listed {
			if d := float64(rock.Length); ground.Contains(rock.X, rock.Y) {
				p = export.Population{Rocks: p.Rocks + 1, Length: p.Length + d, Square: p.Square + float64(d*d)}
			}
		}
		p.Covered = float64(export.Footprint * p.Square)
		return p
	}
	var all float64
	bounds, square := g.Bounds(), sizeMoment(g, 2)
	for _, b := range g.Region {
		all += placeIn(g.Band, bounds, b).weight(g.Band)
	}
	for _, b := range g.Region {
		inside := b.Intersect(ground)
		if inside.Width() <= 0 || inside.Height() <= 0 {
			continue
		}
		// Rocks overlap where a band is dense, so it is taken in slices that widen away from its edge.
		rest := placeIn(g.Band, bounds, inside)
		for depth := g.Band.Width / 2; rest.depth > 0; depth = float64(1.25 * depth) {
			slice := rest
			if g.Band.Edge != scene.NoEdge {
				slice.depth = min(depth, rest.depth)
			}
			rocks, area := g.ExpectedRocks()*slice.weight(g.Band)/all, slice.depth*slice.breadth
			p.Rocks += rocks
			p.Covered -= float64(area * exact.Expm1(-export.Footprint*square*rocks/area))
			rest.near, rest.depth = rest.near+slice.depth, rest.depth-slice.depth
		}
	}
	p.Length, p.Square = float64(p.Rocks*sizeMoment(g, 1)), float64(p.Rocks*square)
	return p
}

// stretch is a box, measured from the edge that a band starts at.
type stretch struct{ near, depth, breadth float64 }

func placeIn(band scene.Band, bounds, b core.Box) stretch {
	switch band.Edge {
	case scene.XMin:
		return stretch{b.XMin - bounds.XMin, b.Width(), b.Height()}
	case scene.XMax:
		return stretch{bounds.XMax - b.XMax, b.Width(), b.Height()}
	case scene.YMax:
		return stretch{bounds.YMax - b.YMax, b.Height(), b.Width()}
	default:
		return stretch{b.YMin - bounds.YMin, b.Height(), b.Width()}
	}
}

// weight is in proportion to the rocks that a stretch of a group's region holds.
func (s stretch) weight(band scene.Band) float64 {
	if band.Edge == scene.NoEdge {
		return float64(s.depth * s.breadth)
	}
	return float64(s.breadth * exact.Exp(-s.near/band.Width) * -exact.Expm1(-s.depth/band.Width))
}

// sizeMoment is the mean of a power of a group's lengths.
func sizeMoment(g *scene.Group, power float64) float64 {
	span := exact.Log(g.DMax / g.DMin)
	integral := func(k float64) float64 { // of x^(k−1) from 1 to DMax/DMin, over span
		if k*span == 0 {
			return 1
		}
		return exact.Expm1(float64(k*span)) / (k * span)
	}
	return exact.Pow(g.DMin, power) * integral(power+1-g.Alpha) / integral(1-g.Alpha)
}
