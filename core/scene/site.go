package scene

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/core/internal/weight"
	"github.com/clast-rocks/clast/internal/geo"
)

// Outline is a polygon or, if it has a Width, a path. It has Points, or a GeoJSON File. Neither is stored
// with a shard.
type Outline struct {
	Points [][2]float64 `json:"-"`
	File   string       `json:"-"`
	Width  float64
}

// Patchiness multiplies a group's density by a random factor. Its logarithm is normal with the standard
// deviation Strength, and has the correlation exp(−r²/Scale²) at a distance r. Both are zero when it is off.
type Patchiness struct{ Scale, Strength float64 }

// Site is a group's polygons, paths and weights, made ready for drawing.
type Site site.Site

// resolveAreas reads a group's polygon, and the polygons and paths that it excludes.
func (s *Scene) resolveAreas(b block, spec *GroupSpec, g *Group, in *inputs) (parts site.Parts) {
	if spec.Polygon != nil {
		g.Polygon = new(Outline)
		if *g.Polygon, parts.Polygon = s.resolveOutline(b.in("polygon"), spec.Polygon, 0, in); parts.Polygon != nil {
			g.Region = []core.Box{parts.Polygon.Bounds()}
		}
	}
	for i := range min(len(spec.Exclude), maxBoxes) {
		item, area := b.in("exclude"+index(i)), &spec.Exclude[i]
		key, outline, width := "polygon", area.Polygon, 0.0
		switch {
		case area.Box != nil && area.Polygon == nil && area.Path == nil, !item.sound("", "polygon", "path", "width_m"):
			continue
		case area.Box != nil, (area.Polygon == nil) == (area.Path == nil):
			item.fail("", "give one box, as in [0, 0, 8, 7], or {polygon: …}, or {path: …, width_m: 3}")
			continue
		case area.Polygon != nil && area.Width != nil:
			item.fail("width_m", "a polygon has no width; remove this key, or write `path` for a strip along a line")
		case area.Path != nil && area.Width == nil:
			item.fail("", "a path needs width_m, its whole width in metres")
			continue
		case area.Path != nil:
			key, outline, width = "path", area.Path, item.number("width_m", area.Width, 1, span{0.001, 1e6})
		}
		if resolved, shape := s.resolveOutline(item.in(key), outline, width, in); shape != nil {
			g.ExcludeAreas, parts.Excluded = append(g.ExcludeAreas, resolved), append(parts.Excluded, shape)
		}
	}
	return parts
}

// layOut makes the site of a group whose region is known, and reports whether that has room for rocks.
func (s *Scene) layOut(b block, g *Group, parts *site.Parts, in *inputs) bool {
	parts.Boxes = g.Region
	if g.WeightFile != "" {
		if parts.Weight = s.readWeight(b, g, in); parts.Weight == nil {
			return false
		}
	}
	if parts.Polygon == nil && parts.Weight == nil && parts.Excluded == nil && g.Patchiness.Strength == 0 {
		return true
	}
	parts.Band = g.siteBand()
	laid := site.New(*parts)
	const leastArea = 1e-8
	switch g.Site = (*Site)(laid); {
	case laid.Area() < leastArea:
		b.fail("polygon", "it has no area within the extent, %s; move it inside, or widen the extent", showBox(s.Extent))
	case laid.Mass() == 0 && parts.Weight != nil:
		b.fail("weight", "%s is 0 or nodata wherever the group's rocks may lie; give it values above 0 there", g.WeightFile)
	case laid.Mass() == 0:
		b.fail("band_width_m", "the band dies away before it meets the polygon; widen it")
	default:
		return true
	}
	g.Site = nil
	return false
}

func (s *Scene) readWeight(b block, g *Group, in *inputs) *weight.Map {
	key := g.weightKey()
	if m, ok := in.weights[key]; ok {
		return m
	}
	m, err := weight.Read(in.ctx, key.path, key.ground, s.weightFrame(in))
	if err != nil {
		b.fail("weight", "%v", err)
		return nil
	}
	if n := m.Pooled(); n > 1 {
		b.note("weight", "the map is so large that squares of %d × %d cells share their mean; cells of 0 or nodata stay bare", n, n)
	}
	in.weights[key] = m
	return m
}

func (g *Group) weightKey() weightKey { return weightKey{g.WeightFile, g.Bounds()} }

func (s *Scene) weightFrame(in *inputs) weight.Frame {
	if in.survey.hasOwnCoordinates() {
		return weight.Frame{CRS: s.CRS, ToCRS: in.survey.ToCRS}
	}
	return weight.Frame{CRS: s.CRS, ToCRS: geo.Identity()}
}

// siteOrPlain is the group's site or, if it needs none for drawing, one of its boxes and its band.
func (g *Group) siteOrPlain() *site.Site {
	if g.Site != nil {
		return (*site.Site)(g.Site)
	}
	return site.New(site.Parts{Boxes: g.Region, Band: g.siteBand()})
}

func (g *Group) siteBand() site.Band {
	box, edge := g.Bounds(), g.Band.Edge
	band := site.Band{AlongY: edge == YMin || edge == YMax, Source: [...]float64{0, box.XMin, box.XMax, box.YMin, box.YMax}[edge], Width: g.Band.Width}
	if edge == XMax || edge == YMax {
		band.Width = math.Copysign(band.Width, -1)
	}
	return band
}
