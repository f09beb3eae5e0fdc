package field

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Scatterer is a point of exposed rock that echoes.
type Scatterer struct {
	X, Y       float64
	Z          float32
	NX, NY, NZ float32 // the surface's unit normal
	// Amplitude squared is the area that the point stands for, times its rock's relative strength.
	Amplitude float32
	Specular  float32
	RockID    uint32
}

const (
	// maxScattererShift is as far as roughness can move a point: its draw stays within 4σ, and no
	// lithology is rougher than 0.01 m.
	maxScattererShift = 0.04
	// scattererBatch is the number of scatterers from which they are handed on.
	scattererBatch = 512
)

// scattering is a worker's buffers for scatterers.
type scattering struct {
	surface    polytope.Sampler
	sampling   polytope.Sampling
	echo       Scatterer // what the batch's scatterers share
	scatterers []Scatterer
}

func (w *Worker) beginScatterers(r *core.Rocks) {
	s := w.field.scene
	material := w.field.Material(r)
	w.sampling = polytope.Sampling{Density: float32(s.ScatterersPerM2), Roughness: float32(material.Roughness)}
	w.echo.Amplitude = float32(math.Sqrt(exact.Pow(10, material.TSOffsetDB/10) / s.ScatterersPerM2))
	w.echo.Specular = float32(material.SpecularFraction)
	w.scatterers = w.scatterers[:0]
}

// scatter keeps the points of a rock's surface that are in the tile, above the bed, and not below the
// top of another rock in their cell.
func (w *Worker) scatter(r *core.Rocks, v *visit) error {
	f, i, first := &w.frame, v.rock, v.cell.Sub(w.tile.Cells.Min)
	cover := simd.Cover{
		Height: w.height, Under: layer(&w.under), Owner: w.ids, ID: r.ID[i], Level: float32(r.Z[i]),
		Col:      simd.Linear{Constant: float32(v.col), PerX: float32(f.colPerX), PerY: float32(f.colPerY)},
		Row:      simd.Linear{Constant: float32(v.row), PerX: float32(f.rowPerX), PerY: float32(f.rowPerY)},
		FirstCol: int32(first.X), FirstRow: int32(first.Y),
		Cols: uint32(w.tile.Cells.Dx()), Rows: uint32(w.tile.Cells.Dy()), Stride: TileSize,
	}
	w.findPitsAround(r.X[i], r.Y[i], float64((r.Length[i]+r.Width[i]+r.Height[i])/2)+maxScattererShift)
	w.sampling.Seed, w.echo.RockID = uint64(r.BodySeed[i]), r.ID[i]
	for points := range w.surface.Sample(w.mesher.Surface(), w.sampling) {
		level, err := w.bedAround(r.X[i], r.Y[i], points.X, points.Y)
		if err != nil {
			return err
		}
		cover.Rise = float32(r.Z[i] - level)
		simd.Expose(points.Keep, &simd.Vecs{X: points.X, Y: points.Y, Z: points.Z}, w.heights, &cover)
		w.keep(points, r.X[i], r.Y[i], r.Z[i])
		if len(w.scatterers) >= scattererBatch {
			if err := w.flushScatterers(); err != nil {
				return err
			}
		}
	}
	return nil
}

// keep appends the points that are exposed.
func (w *Worker) keep(points *polytope.Samples, x, y, z float64) {
	n, exposed, echo := len(w.scatterers), points.Keep, w.echo
	list := simd.Resize(w.scatterers, n+len(exposed))
	px, py, pz := points.X[:len(exposed)], points.Y[:len(exposed)], points.Z[:len(exposed)]
	nx, ny, nz := points.NX[:len(exposed)], points.NY[:len(exposed)], points.NZ[:len(exposed)]
	for k, one := range exposed {
		s := &list[n]
		s.X, s.Y, s.Z = x+float64(px[k]), y+float64(py[k]), float32(z+float64(pz[k]))
		s.NX, s.NY, s.NZ = nx[k], ny[k], nz[k]
		s.Amplitude, s.Specular, s.RockID = echo.Amplitude, echo.Specular, echo.RockID
		n += int(one)
	}
	w.scatterers = list[:n]
}

func (w *Worker) flushScatterers() error {
	batch := w.scatterers
	if w.scatterers = batch[:0]; len(batch) == 0 {
		return nil
	}
	return w.request.Scatterers(batch)
}
