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
	placed     []simd.Placed
	mesher     body.Mesher
	clear      []uint32 // 1 for each point that no other rock hides
	sampler    polytope.Sampler
	sieve      body.Sieve

	sampling polytope.Sampling
	onTile   simd.OnTile
	echo     Scatterer // what the rock's scatterers share
	kept     []Scatterer

	bed bedPoints
}

// begin is followed by add for each of the set's members in turn, and then by flush.
func (s *scatterers) begin(q *nearby.Query, set *nearby.Set, within core.Box, use func([]Scatterer) error) {
	s.query, s.set, s.within, s.use, s.member, s.kept = q, set, within, use, -1, s.kept[:0]
	s.onTile = simd.OnTile{
		Cols: uint32(q.Cells.Dx()), Rows: uint32(q.Cells.Dy()),
		Col: simd.Linear{PerX: float32(q.Grid.ColPerX), PerY: float32(q.Grid.ColPerY)},
		Row: simd.Linear{PerX: float32(q.Grid.RowPerX), PerY: float32(q.Grid.RowPerY)},
	}
	q.Enter("body")
	s.sieve.Reset()
	for i := range set.Batches {
		s.sieve.Add(set.Batches[i].Batch)
	}
}

// add takes the next member.
func (s *scatterers) add(b *nearby.Batch, rock *nearby.Rock) error {
	s.query.Enter("scatter")
	i := rock.Index
	s.member++
	if i == 0 {
		s.setMaterial(b.Material)
	}
	s.sampling.Seed, s.echo.RockID = uint64(b.BodySeed[i]), b.ID[i]

	x, y, z, first := b.X[i], b.Y[i], b.Z[i], rock.Centre.Cell.Sub(s.query.Cells.Min)
	s.onTile.FirstCol, s.onTile.FirstRow = int32(first.X), int32(first.Y)
	s.onTile.Col.Constant, s.onTile.Row.Constant = float32(rock.Centre.Col), float32(rock.Centre.Row)
	shift := float32(4 * s.sampling.Roughness)
	s.neighbours = s.set.Neighbours(s.neighbours, s.member, shift)
	wellWithin := s.within.Grow(-float64(s.set.Members[s.member].Radius()+shift)).Contains(x, y)
	s.ground.Choose(x, y, float64((b.Length[i]+b.Width[i]+b.Height[i])/2)+maxScattererShift)
	for b.Body(i).Sample(&s.sampler, &s.mesher, s.sampling); s.sampler.Next(); {
		points := &s.sampler.Points
		if len(points.At.X) == 0 {
			continue
		}
		level, bed, err := s.ground.Around(x, y, points.At.X, points.At.Y)
		if err != nil {
			return err
		}
		s.onTile.Rise = float32(z - level)
		s.clear = simd.Resize(s.clear, simd.Expose(points, bed, &s.onTile))
		for k := range s.clear {
			s.clear[k] = 1
		}
		s.dropInsideNeighbours(s.clear, &points.At, x, y, z)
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

// dropInsideNeighbours takes points that are measured from (x, y, z).
func (s *scatterers) dropInsideNeighbours(keep []uint32, points *simd.Vecs, x, y, z float64) {
	s.placed = simd.Resize(s.placed, len(s.neighbours))
	for k, n := range s.neighbours {
		to, other, i := &s.placed[k], s.set.Members[n].Batch, s.set.Members[n].Index
		to.Body, to.Centre = int(n), simd.Vec{X: float32(other.X[i] - x), Y: float32(other.Y[i] - y), Z: float32(other.Z[i] - z)}
	}
	s.sieve.DropInside(keep, points, s.placed)
}

func (s *scatterers) dropOutside(points *simd.SurfacePoints, x, y float64) {
	for k := range s.clear {
		if !s.isWithin(x+float64(points.At.X[k]), y+float64(points.At.Y[k])) {
			s.clear[k] = 0
		}
	}
}

func (s *scatterers) isWithin(x, y float64) bool {
	return s.within.XMin <= x && x < s.within.XMax && s.within.YMin <= y && y < s.within.YMax
}

// keep appends the points that are to be kept.
func (s *scatterers) keep(points *simd.SurfacePoints, x, y, z float64) {
	chosen, first, all := s.clear, len(s.kept), len(s.clear)
	n := simd.ListNonzero(chosen, s.clear)
	s.kept = simd.Resize(s.kept, first+n)
	list, amplitude, specular, id := s.kept[first:][:n], s.echo.Amplitude, s.echo.Specular, s.echo.RockID
	px, py, pz, nx, ny, nz := points.At.X[:all], points.At.Y[:all], points.At.Z[:all], points.Normal.X[:all], points.Normal.Y[:all], points.Normal.Z[:all]
	for i, k := range chosen[:n] {
		p := &list[i]
		p.X, p.Y, p.Z = x+float64(px[k]), y+float64(py[k]), float32(z+float64(pz[k]))
		p.NX, p.NY, p.NZ, p.Amplitude, p.Specular, p.RockID = nx[k], ny[k], nz[k], amplitude, specular, id
	}
}

func (s *scatterers) flush() error {
	batch := s.kept
	if s.kept = batch[:0]; len(batch) == 0 {
		return nil
	}
	return s.use(batch)
}
