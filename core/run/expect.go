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
		return p
	}
	var inside, all float64
	bounds := g.Bounds()
	for _, b := range g.Region {
		all += weight(g.Band, bounds, b)
		inside += weight(g.Band, bounds, core.Box{
			XMin: max(b.XMin, ground.XMin), YMin: max(b.YMin, ground.YMin), XMax: min(b.XMax, ground.XMax), YMax: min(b.YMax, ground.YMax),
		})
	}
	if inside == 0 {
		return p
	}
	rocks := g.ExpectedRocks() * inside / all
	return export.Population{Rocks: rocks, Length: float64(rocks * sizeMoment(g, 1)), Square: float64(rocks * sizeMoment(g, 2))}
}

// weight is in proportion to the rocks that a box of a group's region holds.
func weight(band scene.Band, bounds, b core.Box) float64 {
	if b.Width() <= 0 || b.Height() <= 0 {
		return 0
	}
	var near, depth, breadth float64
	switch band.Edge {
	case scene.NoEdge:
		return b.Area()
	case scene.XMin:
		near, depth, breadth = b.XMin-bounds.XMin, b.Width(), b.Height()
	case scene.XMax:
		near, depth, breadth = bounds.XMax-b.XMax, b.Width(), b.Height()
	case scene.YMin:
		near, depth, breadth = b.YMin-bounds.YMin, b.Height(), b.Width()
	case scene.YMax:
		near, depth, breadth = bounds.YMax-b.YMax, b.Height(), b.Width()
	}
	return float64(breadth * exact.Exp(-near/band.Width) * -exact.Expm1(-depth/band.Width))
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
