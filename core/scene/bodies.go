package scene

import (
	"math"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
)

// axis is one that a mesh file may have as its up.
type axis string

const zAxis, yAxis axis = "z", "y"

func (a axis) String() string { return string(a) }

// resolveBodies settles the shape of a group's rocks, and how they are tilted. It comes after their headings.
func (s *Scene) resolveBodies(b block, spec *GroupSpec, preset Preset, g *Group) {
	base := &preset.group
	g.Shape = base.Shape
	if preset.Name == "" {
		g.Shape = g.Lithology.Material().Shape
	}
	g.Shape = choose(b, "shape", spec.Shape, g.Shape, core.Shapes())
	switch keys := writtenKeys(setting{"shape", spec.Shape != ""}, setting{"shape_file", spec.ShapeFile != ""}, setting{"mesh_files", spec.MeshFiles != nil}); {
	case len(keys) > 1:
		b.fail(keys[1], "a group takes %s or %s, not both; remove one", keys[0], keys[1])
	case spec.ShapeFile != "":
		g.Shape, g.ShapeFile = core.Scanned, s.path(spec.ShapeFile)
		if info, err := os.Stat(g.ShapeFile); err != nil {
			b.fail("shape_file", "cannot read the point file: %v; its path starts from the scene's folder", err)
		} else if info.IsDir() {
			b.fail("shape_file", "%s is a folder; name one point file", g.ShapeFile)
		}
	case spec.MeshFiles != nil:
		g.Shape, g.MeshFiles, g.Upright = core.Meshed, s.findMeshFiles(b, spec.MeshFiles), spec.Upright
		g.YUp = choose(b, "up_axis", spec.UpAxis, zAxis, []axis{zAxis, yAxis}) == yAxis
	}
	if spec.MeshFiles == nil {
		for _, key := range writtenKeys(setting{"upright", spec.Upright}, setting{"up_axis", spec.UpAxis != ""}) {
			b.warn(key, "has no effect without mesh_files")
		}
	}
	if g.Shape != base.Shape {
		base = &Group{Tilt: base.Tilt, Imbrication: base.Imbrication} // a preset's proportions go with its shape
	}
	g.WidthRatio = resolveRatio(b, "width_ratio", spec.WidthRatio, base.WidthRatio, widthRatioSpan)
	g.HeightRatio = resolveRatio(b, "height_ratio", spec.HeightRatio, base.HeightRatio, heightRatioSpan)
	resolveTilt(b, spec, base, g)
}

func resolveRatio(b block, key string, written *[2]float64, base core.Range, valid span) core.Range {
	if written == nil {
		return base
	}
	r := core.Range{Min: b.number(key, &written[0], 0, valid), Max: b.number(key, &written[1], 0, valid)}
	if r.Min > r.Max && b.sound(key) {
		b.fail(key, "%s is above %s; give the least first", show(r.Min), show(r.Max))
	}
	return r
}

func resolveTilt(b block, spec *GroupSpec, base, g *Group) {
	g.Tilt = b.number("tilt_deg", spec.Tilt, base.Tilt, span{0, limits.Tilt})
	g.Imbrication = b.number("imbrication_deg", spec.Imbrication, base.Imbrication, span{-limits.Imbrication, limits.Imbrication})
	if g.Imbrication != 0 && !g.Heading.Aligned {
		if g.Imbrication = 0; spec.Imbrication != nil && b.sound("heading_deg") {
			b.fail("imbrication_deg", "the rocks dip toward heading_deg, which is uniform; give heading_deg a number, and heading_spread_deg to scatter the long axes")
		}
	}
	if g.Shape.Family().Upright {
		for _, key := range writtenKeys(setting{"tilt_deg", spec.Tilt != nil && g.Tilt != 0}, setting{"imbrication_deg", spec.Imbrication != nil && g.Imbrication != 0}) {
			b.warn(key, "has no effect on columns, which stand upright")
		}
	}
}

// setTilt leaves a listed rock's tilt to be drawn, unless it has a part of one.
func (g *Group) setTilt(b block, spec *RockSpec, rock *Listed) {
	if spec.TiltAlong == nil && spec.TiltAcross == nil {
		rock.TiltAlong, rock.TiltAcross = float32(math.NaN()), float32(math.NaN())
		return
	}
	along, across := b.number("tilt_along_deg", spec.TiltAlong, 0, tiltSpan), b.number("tilt_across_deg", spec.TiltAcross, 0, tiltSpan)
	if whole := math.Sqrt(float64(along*along) + float64(across*across)); whole > maxTilt && b.sound("tilt_along_deg", "tilt_across_deg") {
		b.fail("tilt_across_deg", "with tilt_along_deg it makes a tilt of %s°, over the %d° of a seated rock; give the rock a pose instead", about(whole), maxTilt)
	}
	rock.TiltAlong, rock.TiltAcross, g.ListedTilts = float32(along), float32(across), true
}

// Tilts reports whether any of the group's rocks may be tilted.
func (g *Group) Tilts() bool { return g.Tilt != 0 || g.Imbrication != 0 || g.ListedTilts }

// writeBodies is the inverse of resolveBodies.
func (s *Scene) writeBodies(spec *GroupSpec, g *Group) {
	spec.ShapeFile, spec.Upright = s.relative(g.ShapeFile), g.Upright
	if g.Shape != core.Scanned && g.Shape != core.Meshed && !g.ShapeByLithology {
		spec.Shape = g.Shape.String()
	}
	if g.YUp {
		spec.UpAxis = yAxis.String()
	}
	for _, file := range g.MeshFiles {
		spec.MeshFiles = append(spec.MeshFiles, s.relative(file))
	}
	if r := g.WidthRatio; r.Max > 0 {
		spec.WidthRatio = &[2]float64{r.Min, r.Max}
	}
	if r := g.HeightRatio; r.Max > 0 {
		spec.HeightRatio = &[2]float64{r.Min, r.Max}
	}
	spec.Tilt, spec.Imbrication = new(g.Tilt), new(g.Imbrication)
}
