package scene

import (
	"fmt"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/grading"
	"github.com/clast-rocks/clast/core/internal/library"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/internal/exact"
)

// guardPacking refuses an amount that the group's pattern cannot give.
func (s *Scene) guardPacking(b block, g *Group, bed *grading.Bed, sizes *grading.Sizes) {
	switch {
	case g.Cover > 0 && (math.IsInf(g.Density, 0) || bed.ShareTooDeep(g.Density, sizes) > 0.5):
		b.fail("cover", "%s is more than these rocks can cover, since they are buried, or their band, clusters, patches or weight leave too much ground bare; lower it, or spread them more evenly", show(g.Cover))
	case g.Thickness > 0 && (math.IsInf(g.Density, 0) || bed.ShareTooDeep(g.Density, sizes) > 0.1):
		b.fail("thickness_m", "%s is deeper than these rocks pile, where they lie thickest; lower it, or spread them more evenly, and raise the bed for what lies beneath", show(g.Thickness))
	case g.Thickness > 0 && s.Contact == Overlap:
		b.note("thickness_m", "the group has the rocks of a layer so deep, but under `contact: overlap` they do not pile")
		return
	default:
		return
	}
	g.Density = 0
}

// modelOf says how a group's bodies are made. Whatever there is to say of their files, planning says.
func (s *Scene) modelOf(g *Group, in *inputs) (model body.Model, err error) {
	const usualLength = 0.5 // a scan's proportions hardly depend on how finely it is divided
	key := fmt.Sprintf("%q %q %v %v", g.ShapeFile, g.MeshFiles, g.Upright, g.YUp)
	read, ok := in.bodies[key]
	if !ok && g.Shape == core.Scanned {
		var file *body.ScanFile
		if file, _, err = body.ReadScanFile(in.ctx, g.ShapeFile); err == nil {
			read.Scan, err = file.Scan(in.ctx, usualLength, defaultTolerance)
		}
	} else if !ok && g.Shape == core.Meshed {
		read.Meshes, _, err = library.Load(in.ctx, g.MeshFiles, library.Stance{Upright: g.Upright, YUp: g.YUp})
	}
	if err != nil {
		return model, err
	}
	m := body.NewModels(s.Tolerance, s.AutoTolerance, g.WidthRatio, g.HeightRatio)
	m.Scan, m.Meshes, in.bodies[key] = read.Scan, read.Meshes, read
	return m.Of(g.Shape), nil
}

// bedOf is how a group's rocks lie, for the model of their packing.
func (s *Scene) bedOf(g *Group, model body.Model, p *grading.Proportions, length float64) grading.Bed {
	form := grading.FormOf(model, p, length, grading.Posture{Burial: g.Burial, Tilt: exact.Hypot(g.Tilt, g.Imbrication), Upright: g.Upright})
	bed := grading.Bed{Form: form, Solid: s.Contact == Solid}
	bed.Unevenness = g.unevenness(bed.Spread(length))
	return bed
}

// unevenness is that of the group's pattern, once its rocks have spread by some standard deviation.
func (g *Group) unevenness(spread float64) grading.Unevenness {
	u := grading.Even()
	if g.Band.Edge != NoEdge || g.WeightFile != "" {
		u = unevennessOf(g.siteOrPlain(), g)
	}
	if g.Clusters.Density > 0 {
		u = u.Times(grading.Clustered(g.Clusters.Density, exact.Hypot(g.Clusters.Scale, spread)))
	}
	if p := g.Patchiness; p.Strength > 0 {
		u = u.Times(grading.Patchy(p.Strength * p.Scale / exact.Hypot(p.Scale, 2*spread)))
	}
	return u
}

func unevennessOf(laid *site.Site, g *Group) grading.Unevenness {
	const samples = 1 << 14
	var tally grading.Tally
	for at := range laid.Samples(g.Bounds(), samples) {
		tally.Add(at.Area/laid.Area(), at.Mass/at.Area*laid.Area()/laid.Mass())
	}
	return tally.Unevenness()
}
