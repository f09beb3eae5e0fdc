package place

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
)

func (g *population) planList() {
	reaches := make([]float32, len(g.Listed))
	for i := range g.Listed {
		rock := &g.Listed[i]
		family := body.Family(rock.Shape, g.scan)
		reaches[i] = float32(reachOf(&family, float64(rock.Length), float64(rock.Width), float64(rock.Height)) + roundingMargin)
		g.reach = max(g.reach, float64(reaches[i]))
	}
	g.count = int64(len(g.Listed))
	g.index = boxtree.New(len(g.Listed), func(i int) core.Box {
		return core.Around(g.Listed[i].X, g.Listed[i].Y, float64(reaches[i]))
	})
}

func (p *Placer) placeList(yield yielder) bool {
	g, r := p.group, &p.rocks
	p.found = g.index.Search(p.found, p.area)
	for _, row := range p.found {
		rock := &g.Listed[row]
		length := float32(rounded(float64(rock.Length)))
		if length < p.Shortest {
			continue
		}
		if (p.n == p.batchSize || rock.Shape != r.Shape || rock.Lithology != r.Lithology) && !p.flush(yield) {
			return false
		}
		r.Shape, r.Lithology = rock.Shape, rock.Lithology
		seed := rock.BodySeed
		if !rock.HasBodySeed {
			seed = uint32(g.key.With(forRocks).With(uint64(row)))
		}
		i := p.add(g.firstID+uint32(row), seed, rounded(rock.X), rounded(rock.Y), length)
		heading := math.Mod(float64(rock.Heading), 360)
		if heading < 0 {
			heading += 360
		}
		r.Width[i], r.Height[i] = known(rock.Width, 0), known(rock.Height, 0)
		r.Heading[i], r.Burial[i] = known(float32(heading), toDraw), known(rock.Burial, toDraw)
		p.sinks = append(p.sinks, known(rock.Sink, toDraw))
	}
	return true
}

func known(value, otherwise float32) float32 {
	if math.IsNaN(float64(value)) {
		return otherwise
	}
	return value
}
