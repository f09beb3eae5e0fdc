package place

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

func (g *population) planList() {
	reaches := make([]float32, len(g.Listed))
	for i := range g.Listed {
		rock := &g.Listed[i]
		family := g.models.Of(rock.Shape).Family
		reaches[i] = float32(reachOf(&family, float64(rock.Length), float64(rock.Width), float64(rock.Height)) + roundingMargin)
		if rock.ExposedHeight > 0 { // which may be more than any height that is drawn
			reaches[i] = max(reaches[i], float32(reachOf(&family, float64(rock.Length), float64(rock.Width), float64(rock.ExposedHeight))+roundingMargin))
		}
		g.reach = max(g.reach, float64(reaches[i]))
	}
	g.count = int64(len(g.Listed))
	g.index = boxtree.New(len(g.Listed), func(i int) core.Box {
		return core.Around(g.Listed[i].X, g.Listed[i].Y, float64(reaches[i]))
	})
}

func (p *Placer) placeList(yield yielder) bool {
	g := p.group
	p.found = g.index.Search(p.found, p.area)
	for _, row := range p.found {
		rock := &g.Listed[row]
		if float32(precision.RoundLength(float64(rock.Length))) < p.Shortest {
			continue
		}
		if (p.n == p.batchSize || p.n > 0 && !shareBatch(rock, p.listed[0])) && !p.flush(yield) {
			return false
		}
		p.addListed(uint32(row))
	}
	return true
}

func (p *Placer) addListed(row uint32) {
	g, r, rock := p.group, p.rocks, &p.group.Listed[row]
	r.Shape, r.Lithology, r.FirstFormat = rock.Shape, rock.Lithology, rock.FirstFormat
	seed := rock.BodySeed
	if !rock.HasBodySeed {
		seed = uint32(g.key.With(forRocks).With(uint64(row)))
	}
	i := p.add(g.firstID+row, seed, precision.RoundLength(rock.X), precision.RoundLength(rock.Y), float32(precision.RoundLength(float64(rock.Length))))
	heading := math.Mod(float64(rock.Heading), 360)
	if heading < 0 {
		heading += 360
	}
	r.Width[i], r.Height[i] = known(rock.Width, 0), known(rock.Height, 0)
	r.Heading[i], r.Burial[i] = known(float32(heading), toDraw), known(rock.Burial, toDraw)
	p.listed = append(p.listed, rock)
}

// shareBatch reports whether two rocks have all that the rocks of one batch must have in common.
func shareBatch(a, b *scene.Listed) bool {
	return a.Shape == b.Shape && a.Lithology == b.Lithology && a.Traits == b.Traits && (a.Pose > 0) == (b.Pose > 0) && a.FirstFormat == b.FirstFormat
}

// poseListed sets the poses that the list gives, and makes each drawn height at least the exposed one.
func (p *Placer) poseListed() {
	r := p.rocks
	r.Piled = len(p.listed) > 0 && p.listed[0].Pose > 0
	for i, rock := range p.listed {
		switch {
		case r.Piled:
			pose := &p.group.Poses[rock.Pose-1]
			r.Z[i], r.QX[i], r.QY[i], r.QZ[i], r.QW[i], r.Burial[i] = precision.RoundLength(pose.Z), pose.QX, pose.QY, pose.QZ, pose.QW, 0
		case rock.ExposedHeight > 0:
			r.Height[i] = max(r.Height[i], float32(precision.RoundLength(float64(rock.ExposedHeight))))
		}
	}
}

// buryListed sets the burials that the list gives in metres, now that the batch has its heights and its listed tilts.
func (p *Placer) buryListed() {
	r := p.rocks
	for i, rock := range p.listed {
		if r.Piled || !isMeasured(rock) {
			continue
		}
		thickness := r.Height[i]
		if r.Tilted(i) {
			below, above := r.Tilt(i, &simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}}, &p.mesher)
			thickness = below + above
		}
		if rock.ExposedHeight > 0 {
			r.Burial[i] = max(2*(thickness-rock.ExposedHeight)/thickness, 0)
		} else {
			r.Burial[i] = min(2*rock.Sink/thickness, 2)
		}
	}
}

// isMeasured reports whether a list says in metres how far a rock is sunk.
func isMeasured(rock *scene.Listed) bool { return rock.ExposedHeight > 0 || rock.Sink >= 0 }

// traits gives the label and the material of one of the group's rocks. A listed rock may have its own.
func (g *population) traits(id uint32, l core.Lithology) (label string, m core.Material) {
	label, m = g.Label, g.Material(l)
	if g.Traits != nil && g.Listed[id-g.firstID].Traits != 0 {
		own := &g.Traits[g.Listed[id-g.firstID].Traits-1]
		label, m.TSOffsetDB, m.SpecularFraction = own.Label, own.TSOffsetDB, own.SpecularFraction
	}
	return label, m
}

func known(value, otherwise float32) float32 {
	if math.IsNaN(float64(value)) {
		return otherwise
	}
	return value
}
