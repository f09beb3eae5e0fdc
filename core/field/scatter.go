package field

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Scatterer is a point of exposed rock or bed that echoes.
type Scatterer struct {
	X, Y       float64
	Z          float32
	NX, NY, NZ float32 // the surface's unit normal
	// Amplitude squared is the area that the point stands for, times the strength there relative to plain rock.
	Amplitude float32
	Specular  float32
	RockID    uint32 // 0 for the bed
}

const (
	// maxScattererShift is as far as roughness can move a point: its draw stays within 4σ, and no
	// lithology is rougher than 0.01 m.
	maxScattererShift = 0.04
	// scattererBatch is how many scatterers collect before they are handed on.
	scattererBatch = 512
)

// scatterers spreads points over the rocks of a set, and keeps those that are in the tile, above the bed
// and inside no other rock.
type scatterers struct {
	scene  *scene.Scene
	ground *scour.Ground

	query  *nearby.Query
	set    *nearby.Set
	within core.Box // points on its northern and eastern edges are outside it
	use    func([]Scatterer) error

	member     int // of the set, whose turn it is
	neighbours []uint32
	sampler    polytope.Sampler
	sieve      polytope.Sieve

	sampling polytope.Sampling
	echo     Scatterer // what the rock's scatterers share
	kept     []Scatterer

	bed bedPoints
}

// begin is followed by add for each of the set's members in turn, and then by flush.
func (s *scatterers) begin(q *nearby.Query, set *nearby.Set, within core.Box, use func([]Scatterer) error) {
	s.query, s.set, s.within, s.use, s.member, s.kept = q, set, within, use, -1, s.kept[:0]
}

// add takes the next member, whose body is in the mesher.
func (s *scatterers) add(b *nearby.Batch, rock *nearby.Rock, faces *body.Mesher) error {
	s.query.Enter("scatter")
	i := rock.Index
	s.member++
	if i == 0 {
		s.setMaterial(b.Material)
	}
	s.sampling.Seed, s.echo.RockID = uint64(b.BodySeed[i]), b.ID[i]

	x, y, z, onTile := b.X[i], b.Y[i], b.Z[i], s.onTile(rock)
	shift := float32(4 * s.sampling.Roughness)
	s.neighbours = s.set.Neighbours(s.neighbours, s.member, shift)
	wellWithin := s.within.Grow(-float64(s.set.Members[s.member].Radius()+shift)).Contains(x, y)
	s.ground.Choose(x, y, float64((b.Length[i]+b.Width[i]+b.Height[i])/2)+maxScattererShift)
	for points := range s.sampler.Sample(faces.Surface(), s.sampling) {
		level, bed, err := s.ground.Around(x, y, points.X, points.Y)
		if err != nil {
			return err
		}
		onTile.Rise = float32(z - level)
		at := simd.Vecs{X: points.X, Y: points.Y, Z: points.Z}
		if simd.Expose(points.Keep, &at, bed, &onTile) == 0 || !s.dropInsideNeighbours(points.Keep, &at, x, y, z) {
			continue
		}
		if !wellWithin {
			s.dropOutside(points, x, y)
		}
		if s.keep(points, x, y, z); len(s.kept) >= scattererBatch {
			if err := s.flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scatterers) setMaterial(m core.Material) {
	s.sampling = polytope.Sampling{Density: float32(s.scene.ScatterersPerM2), Roughness: float32(m.Roughness)}
	s.echo.Amplitude = float32(math.Sqrt(exact.Pow(10, m.TSOffsetDB/10) / s.scene.ScatterersPerM2))
	s.echo.Specular = float32(m.SpecularFraction)
}

func (s *scatterers) onTile(rock *nearby.Rock) simd.OnTile {
	g, cells := &s.query.Grid, s.query.Cells
	first := rock.Centre.Cell.Sub(cells.Min)
	return simd.OnTile{
		Cols: uint32(cells.Dx()), Rows: uint32(cells.Dy()), FirstCol: int32(first.X), FirstRow: int32(first.Y),
		Col: simd.Linear{Constant: float32(rock.Centre.Col), PerX: float32(g.ColPerX), PerY: float32(g.ColPerY)},
		Row: simd.Linear{Constant: float32(rock.Centre.Row), PerX: float32(g.RowPerX), PerY: float32(g.RowPerY)},
	}
}

// dropInsideNeighbours takes points that are measured from (x, y, z), and reports whether any is left.
func (s *scatterers) dropInsideNeighbours(keep []uint32, points *simd.Vecs, x, y, z float64) bool {
	for _, n := range s.neighbours {
		other, i := s.set.Members[n].Batch, s.set.Members[n].Index
		solid, centre := other.Body(i), simd.Vec{X: float32(other.X[i] - x), Y: float32(other.Y[i] - y), Z: float32(other.Z[i] - z)}
		if solid.DropInside(&s.sieve, keep, points, centre) == 0 {
			return false
		}
	}
	return true
}

func (s *scatterers) dropOutside(points *polytope.Samples, x, y float64) {
	for k := range points.Keep {
		if !s.isWithin(x+float64(points.X[k]), y+float64(points.Y[k])) {
			points.Keep[k] = 0
		}
	}
}

func (s *scatterers) isWithin(x, y float64) bool {
	return s.within.XMin <= x && x < s.within.XMax && s.within.YMin <= y && y < s.within.YMax
}

// keep appends the points that are to be kept. It writes every point and moves on by 0 or 1, since a
// branch on Keep could not be predicted.
func (s *scatterers) keep(points *polytope.Samples, x, y, z float64) {
	first, exposed := len(s.kept), points.Keep
	list, n := simd.Resize(s.kept, first+len(exposed)), first
	// One loop for all the fields would run out of registers.
	px, py, pz := points.X[:len(exposed)], points.Y[:len(exposed)], points.Z[:len(exposed)]
	for k, one := range exposed {
		p := &list[n]
		p.X, p.Y, p.Z = x+float64(px[k]), y+float64(py[k]), float32(z+float64(pz[k]))
		n += int(one)
	}
	nx, ny, nz, amplitude, specular, id := points.NX[:len(exposed)], points.NY[:len(exposed)], points.NZ[:len(exposed)], s.echo.Amplitude, s.echo.Specular, s.echo.RockID
	n = first
	for k, one := range exposed {
		p := &list[n]
		p.NX, p.NY, p.NZ, p.Amplitude, p.Specular, p.RockID = nx[k], ny[k], nz[k], amplitude, specular, id
		n += int(one)
	}
	s.kept = list[:n]
}

func (s *scatterers) flush() error {
	batch := s.kept
	if s.kept = batch[:0]; len(batch) == 0 {
		return nil
	}
	return s.use(batch)
}
