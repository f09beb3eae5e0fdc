package scene

import (
	"math"
	"strings"

	"github.com/clast-rocks/clast/core"
)

// resolveListed settles a group of known rocks.
func (s *Scene) resolveListed(b block, spec *GroupSpec, g *Group, survey *bedFile) {
	for _, key := range writtenKeys(
		setting{"density", spec.Density != nil}, setting{"d_min", spec.DMin != nil},
		setting{"count", spec.Count != nil}, setting{"cover", spec.Cover != nil}, setting{"thickness_m", spec.Thickness != nil},
		setting{"sizes", spec.Sizes != nil}, setting{"weight", spec.Weight != nil}, setting{"slope_deg", spec.Slope != nil},
		setting{"patchiness", spec.Patchiness != nil},
		setting{"d_max", spec.DMax != nil}, setting{"alpha", spec.Alpha != nil},
		setting{"cluster_density", spec.ClusterDensity != nil}, setting{"cluster_scale_m", spec.ClusterScale != nil},
		setting{"source_edge", spec.SourceEdge != ""}, setting{"band_width_m", spec.BandWidth != nil},
		setting{"size_grows_with_distance", spec.SizeGrowsWithDistance != nil},
	) {
		b.warn(key, "has no effect on listed rocks, which have their own places and sizes")
	}
	g.ShapeByLithology = spec.Shape == "" && spec.ShapeFile == "" && spec.MeshFiles == nil && g.Preset == ""
	g.Listed = make([]Listed, 0, len(spec.At))
	for i := range spec.At {
		if rock := b.in("at" + index(i)); rock.sound("") {
			g.addRock(rock, &spec.At[i])
		}
	}
	s.toSceneMetres(b.in("at"), g.Listed, listCoordinates{}, survey)
	if g.File = s.path(spec.File); g.File != "" {
		room := maxListedRocks
		for i := range s.Groups {
			room -= len(s.Groups[i].Listed)
		}
		file, first := b.in("file"), len(g.Listed)
		if stated := g.readRockList(file, max(room, 0), survey.isInDegrees()); stated.list != nil {
			s.toSceneMetres(file, g.Listed[first:], stated, survey)
		}
	}
	for i := range g.Listed {
		length := float64(g.Listed[i].Length)
		if i == 0 {
			g.DMin = length
		}
		g.DMin, g.DMax = min(g.DMin, length), max(g.DMax, length)
	}
}

// addRock checks a known rock, from `at` or from a file, and keeps it if it is valid.
func (g *Group) addRock(b block, spec *RockSpec) (kept bool) {
	before, drawn := b.found.count, math.NaN()
	required := func(key string, written *float64, valid span) float64 {
		if written == nil {
			b.fail(key, "missing; every listed rock needs x, y and length")
		}
		return b.number(key, written, drawn, valid)
	}
	x, y := required("x", spec.X, coordinateSpan), drawn
	if spec.X != nil || spec.Y != nil { // a rock with no place is one mistake
		y = required("y", spec.Y, coordinateSpan)
	}
	length := required("length", spec.Length, lengthSpan)
	pose, posed := resolvePose(b, spec)
	if posed { // which says all that these would
		unseated := *spec
		unseated.Heading, unseated.Burial, unseated.Sink, unseated.ExposedHeight = nil, nil, nil, nil
		unseated.TiltAlong, unseated.TiltAcross = nil, nil
		spec = &unseated
	}
	rock := Listed{
		X: x, Y: y, Length: float32(length),
		Width:     float32(b.number("width", spec.Width, drawn, widthSpan)),
		Height:    float32(b.number("height", spec.Height, drawn, heightSpan)),
		Heading:   float32(b.number("heading_deg", spec.Heading, drawn, headingSpan)),
		Burial:    float32(b.number("burial", spec.Burial, drawn, burialSpan)),
		Sink:      float32(b.number("sink_m", spec.Sink, drawn, span{0, heightSpan.Max})),
		Lithology: choose(b, "lithology", spec.Lithology, g.Lithology, core.Lithologies()),
	}
	rock.Shape = g.rockShape(b, spec.Shape, rock.Lithology)
	g.setTilt(b, spec, &rock)
	if spec.BodySeed != nil {
		rock.BodySeed, rock.HasBodySeed = *spec.BodySeed, true
	}
	if spec.Burial != nil && spec.Sink != nil {
		b.fail("sink_m", "burial and sink_m say the same thing (burial = 2 × sink_m / height); give one")
	} else if rock.Sink > rock.Height {
		b.fail("sink_m", "%s is more than the rock's height, %s; a rock can sink by at most its height", show(*spec.Sink), show(*spec.Height))
	}
	if spec.Burial == nil && spec.Sink == nil {
		if rock.ExposedHeight = float32(b.number("exposed_height", spec.ExposedHeight, 0, heightSpan)); rock.ExposedHeight > rock.Height {
			b.fail("exposed_height", "%s is more than the rock's height, %s; correct one, or leave the height out", show(*spec.ExposedHeight), show(*spec.Height))
		}
	}
	if spec.Label != "" || spec.TSOffsetDB != nil || spec.SpecularFraction != nil {
		g.setTraits(b, spec, &rock)
	}
	if b.found.count > before || math.IsNaN(x+y+length) {
		return false
	}
	if posed {
		g.Poses = append(g.Poses, pose)
		rock.Pose = uint32(len(g.Poses))
	}
	g.Listed = append(g.Listed, rock)
	return true
}

// setTraits keeps a rock's label and acoustic values, if they are not those that its group gives it.
func (g *Group) setTraits(b block, spec *RockSpec, rock *Listed) {
	usual := g.TraitsOf(*rock)
	own := Traits{
		Label:            usual.Label,
		TSOffsetDB:       b.number("ts_offset_db", spec.TSOffsetDB, usual.TSOffsetDB, tsOffsetSpan),
		SpecularFraction: b.number("specular_fraction", spec.SpecularFraction, usual.SpecularFraction, fractionSpan),
	}
	if spec.Label != "" {
		own.Label = resolveLabel(b, spec.Label)
	}
	if own == usual {
		return
	}
	if last := len(g.Traits) - 1; last < 0 || g.Traits[last] != own {
		own.Label = strings.Clone(own.Label) // which would otherwise keep its whole row in memory
		g.Traits = append(g.Traits, own)
	}
	rock.Traits = uint32(len(g.Traits))
}

func (g *Group) rockShape(b block, written string, lithology core.Lithology) core.Shape {
	switch written := strings.TrimSpace(written); {
	case strings.EqualFold(written, core.Meshed.String()):
		if g.Shape != core.Meshed {
			b.fail("shape", "a rock of shape `mesh` is one of its group's meshes; give the group its mesh_files")
		}
		return core.Meshed
	case strings.EqualFold(written, core.Scanned.String()):
		if g.ShapeFile == "" {
			b.fail("shape", "a rock of shape `file` is a scanned one; give its group the shape_file")
		}
		return core.Scanned
	}
	otherwise := g.Shape
	if g.ShapeByLithology {
		otherwise = lithology.Material().Shape
	}
	return choose(b, "shape", written, otherwise, core.Shapes())
}

// across is the longest of the extents that set how finely the rock's body is divided.
func (l *Listed) across() float64 {
	longest := l.Length
	// Not max, which would give NaN for a size that is left to be drawn.
	if l.Width > longest {
		longest = l.Width
	}
	upright := l.Shape.Family().Upright
	if l.Height > longest && !upright {
		longest = l.Height
	}
	if l.ExposedHeight > longest && !upright {
		longest = l.ExposedHeight
	}
	return float64(longest)
}

// box holds the rock at any heading or, if it has a pose, turned any way.
func (l *Listed) box() core.Box {
	if l.Pose > 0 {
		const halfDiagonal = 0.8661 // of a unit cube
		longest, f := l.across(), l.Shape.Family()
		if l.Height > 0 {
			longest = max(longest, float64(l.Height))
		} else {
			longest *= max(f.HeightRatio.Max, 1)
		}
		return core.Around(l.X, l.Y, float64(longest*halfDiagonal))
	}
	return core.Around(l.X, l.Y, float64(l.across()*(math.Sqrt2/2)))
}

// checkListedReach catches a list in other coordinates than the scene's, or with x and y swapped.
func (s *Scene) checkListedReach(b block, g *Group) {
	outside := 0
	for i := range g.Listed {
		if !g.Listed[i].box().Touches(s.Extent) {
			outside++
		}
	}
	key := "at"
	if g.File != "" {
		key = "file"
	}
	switch {
	case !b.sound(key):
	case len(g.Listed) == 0:
		b.warn(key, "lists no rocks")
	case outside == len(g.Listed):
		b.fail(key, "the rocks lie in %s, outside the extent, %s; give x east and y north in the scene's metres, or widen the extent",
			showBox(boxRound(g.Listed)), showBox(s.Extent))
	case outside > 0:
		b.warn(key, "%d of %d rocks lie outside the extent, %s, and will not appear", outside, len(g.Listed), showBox(s.Extent))
	}
}
