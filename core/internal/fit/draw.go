package fit

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/raster"
)

// draw gives the rocks of a scene. Unless they are to settle, each stays where it was drawn.
func (f *fitter) draw(spec scene.Spec, settle bool) (Sample, error) {
	s, err := f.resolve(spec)
	if err != nil {
		return Sample{}, err
	}
	if !settle {
		s.Contact = scene.Overlap
	}
	return rocksOf(f.ctx, s, f.Threads)
}

// rocksOf gives the rocks of a scene on a generated bed, as they would be read from its rocks.csv.
func rocksOf(ctx context.Context, s *scene.Scene, threads int) (rocks Sample, err error) {
	f, err := field.New(ctx, s, field.Options{})
	if err != nil {
		return rocks, err
	}
	// No raster is wanted, so the cells can be as large as gives a few tiles to each thread, and none too many rocks.
	const fewestAlong, rocksInTile = 8, 1000
	tilesAlong := max(fewestAlong, math.Ceil(math.Sqrt(s.ExpectedRocks()/rocksInTile)))
	cell := max(s.Extent.Width(), s.Extent.Height()) / (tilesAlong * field.TileSize)
	grid := raster.Grid{
		X: s.Extent.XMin, Y: s.Extent.YMax, ColX: cell, RowY: -cell,
		Cols: int(math.Ceil(s.Extent.Width() / cell)), Rows: int(math.Ceil(s.Extent.Height() / cell)),
	}
	tiles := lattice.Tiles{Cells: grid.Cells(), Side: field.TileSize}
	expected, draws := int(s.ExpectedRocks())+1, random.Seed(0).Stream()
	rocks.Rocks, rocks.Lengths = make([]scene.Listed, 0, min(expected, sampleSize)), make([]float64, 0, expected)
	err = pipeline.Run(ctx, tiles.Len(), threads, func(ctx context.Context) pipeline.Work[[]scene.Listed] {
		worker := f.NewWorker()
		return func(tile int, found *[]scene.Listed) error {
			*found = (*found)[:0]
			_, err := worker.Draw(field.Request{Grid: grid, Cells: tiles.At(tile), Interrupted: ctx.Err, Rocks: func(r *core.Rocks) error {
				*found = appendRocks(*found, r)
				return nil
			}})
			return err
		}
	}, func(_ int, found *[]scene.Listed) error {
		for i := range *found {
			rocks.add(&(*found)[i], &draws)
		}
		return nil
	})
	slices.Sort(rocks.Lengths)
	return rocks, err
}

func appendRocks(list []scene.Listed, r *core.Rocks) []scene.Listed {
	none := float32(math.NaN())
	for i := range r.Len() {
		rock := scene.Listed{X: r.X[i], Y: r.Y[i], Length: r.Length[i], Width: r.Width[i], Height: r.Height[i], Heading: r.Heading[i], Burial: r.Burial[i], Sink: none}
		if r.Piled {
			rock.Heading, rock.Burial, rock.Pose = none, none, 1
		}
		list = append(list, rock)
	}
	return list
}
