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
	"github.com/clast-rocks/clast/internal/space"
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

	firstMember int // of the set, in the batch whose turn it is
	sieve       body.Sieve
	flight      [flightRocks]sampled

	sampling polytope.Sampling
	onTile   simd.OnTile
	echo     Scatterer // what a batch's scatterers share
	kept     []Scatterer

	bed bedPoints
}

// flightRocks is how many rocks take each step together. One rock's step has only a few vectors, each of which waits
// on the step before, but a processor overlaps the same step of several.
const flightRocks = 8

// sampled is one rock of a flight, and its present batch of points.
type sampled struct {
	*nearby.Rock
	x, y, z float64
	mesher  body.Mesher
	polytope.Sampler
	around     body.Surroundings
	neighbours []uint32
	clear      []uint32 // 1 for each point that neither the bed nor another rock hides
}

// begin is followed by add for each of the set's batches in turn, and then by flush.
func (s *scatterers) begin(q *nearby.Query, set *nearby.Set, within core.Box, use func([]Scatterer) error) {
	s.query, s.set, s.within, s.use, s.firstMember, s.kept = q, set, within, use, 0, s.kept[:0]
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

// add takes the next batch.
func (s *scatterers) add(b *nearby.Batch) error {
	s.query.Enter("scatter")
	s.setMaterial(b.Material)
	for first := 0; first < len(b.Near); first += flightRocks {
		flight := s.flight[:min(flightRocks, len(b.Near)-first)]
		for k := range flight {
			r, i := &flight[k], first+k
			r.Rock, r.x, r.y, r.z, s.sampling.Seed = &b.Near[i], b.X[i], b.Y[i], b.Z[i], uint64(b.BodySeed[i])
			b.Body(i).Sample(&r.Sampler, &r.mesher, s.sampling)
		}
		if err := s.findExposed(b, flight); err != nil {
			return err
		}
		for k := range flight {
			if err := s.finish(b, flight[k:k+1]); err != nil {
				return err
			}
		}
	}
	s.firstMember += len(b.Near)
	return nil
}

// findExposed draws each rock's next batch of points, and marks those to keep.
func (s *scatterers) findExposed(b *nearby.Batch, flight []sampled) error {
	shift := float32(4 * s.sampling.Roughness)
	for k := range flight {
		flight[k].neighbours = s.set.Neighbours(flight[k].neighbours, s.firstMember+flight[k].Index, shift)
	}
	for k := range flight {
		r := &flight[k]
		s.sieve.Place(&r.around, space.Vec{X: r.x, Y: r.y, Z: r.z}, r.neighbours)
	}
	for k := range flight {
		flight[k].Draw()
	}
	for k := range flight {
		flight[k].Pose()
	}
	for k := range flight {
		if err := s.dropBuried(b, &flight[k]); err != nil {
			return err
		}
	}
	for k := range flight {
		r := &flight[k]
		s.sieve.DropInside(r.clear, &r.Points.At, &r.around)
		if !s.within.Grow(-float64(s.set.Members[s.firstMember+r.Index].Radius()+shift)).Contains(r.x, r.y) {
			s.dropOutside(r)
		}
	}
	return nil
}

// finish keeps the points of a flight of one rock, and then the rest of a large one's, so that rocks stay in order.
func (s *scatterers) finish(b *nearby.Batch, one []sampled) error {
	for {
		if s.keep(&one[0], b.ID[one[0].Index]); len(s.kept) >= scattererBatch {
			if err := s.flush(); err != nil {
				return err
			}
		}
		if one[0].Done() {
			return nil
		}
		if err := s.findExposed(b, one); err != nil {
			return err
		}
	}
}

// dropBuried also drops the points that are off the tile.
func (s *scatterers) dropBuried(b *nearby.Batch, r *sampled) error {
	if r.clear = r.clear[:0]; len(r.Points.At.X) == 0 {
		return nil
	}
	s.ground.Choose(r.x, r.y, float64((b.Length[r.Index]+b.Width[r.Index]+b.Height[r.Index])/2)+maxScattererShift)
	level, bed, err := s.ground.Around(r.x, r.y, r.Points.At.X, r.Points.At.Y)
	on, first := &s.onTile, r.Centre.Cell.Sub(s.query.Cells.Min)
	on.FirstCol, on.FirstRow, on.Rise = int32(first.X), int32(first.Y), float32(r.z-level)
	on.Col.Constant, on.Row.Constant = float32(r.Centre.Col), float32(r.Centre.Row)
	r.clear = simd.Resize(r.clear, len(bed))
	simd.Expose(r.clear, &r.Points.At, bed, on)
	return err
}

func (s *scatterers) setMaterial(m core.Material) {
	s.sampling = polytope.Sampling{Density: float32(s.scene.ScatterersPerM2), Roughness: float32(m.Roughness)}
	s.echo.Amplitude = float32(math.Sqrt(exact.Pow(10, m.TSOffsetDB/10) / s.scene.ScatterersPerM2))
	s.echo.Specular = float32(m.SpecularFraction)
}

func (s *scatterers) dropOutside(r *sampled) {
	for k := range r.clear {
		if !s.isWithin(r.x+float64(r.Points.At.X[k]), r.y+float64(r.Points.At.Y[k])) {
			r.clear[k] = 0
		}
	}
}

func (s *scatterers) isWithin(x, y float64) bool {
	return s.within.XMin <= x && x < s.within.XMax && s.within.YMin <= y && y < s.within.YMax
}

// keep appends the points that are to be kept.
func (s *scatterers) keep(r *sampled, id uint32) {
	z, points, first := float32(r.z), &r.Points, len(s.kept)
	n := simd.PackKept(points, r.clear, z, float32(r.z-float64(z)))
	s.kept, s.echo.RockID = simd.Resize(s.kept, first+n), id
	fillScatterers(s.kept[first:], points, r.x, r.y, &s.echo)
}

// fillScatterers takes points that are measured from (x, y, 0), and the rest from an echo.
func fillScatterers(list []Scatterer, points *simd.SurfacePoints, x, y float64, echo *Scatterer) {
	n, amplitude, specular, id := len(list), echo.Amplitude, echo.Specular, echo.RockID
	px, py, pz, nx, ny, nz := points.At.X[:n], points.At.Y[:n], points.At.Z[:n], points.Normal.X[:n], points.Normal.Y[:n], points.Normal.Z[:n]
	for i := range list {
		p := &list[i]
		p.X, p.Y, p.Z = x+float64(px[i]), y+float64(py[i]), pz[i]
		p.NX, p.NY, p.NZ, p.Amplitude, p.Specular, p.RockID = nx[i], ny[i], nz[i], amplitude, specular, id
	}
}

func (s *scatterers) flush() error {
	batch := s.kept
	if s.kept = batch[:0]; len(batch) == 0 {
		return nil
	}
	return s.use(batch)
}
