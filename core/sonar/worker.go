package sonar

import (
	"context"
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/timing"
)

// The classes of a pixel in a mask.
const (
	Bed       = iota // and everything else, such as a shadow that the bed casts
	Highlight        // lit, and more by rock than by bed
	Shadow           // dark, behind a rock
	Pit              // scoured by more than pitDepth
)

const (
	pitDepth = 0.02 // metres
	// halo is the rows that a strip needs on either side: one for the blur, and one for that row's slope.
	halo = 2
)

// Strip is the rows of an image from Top up to Bottom. In each layer they follow without gaps.
type Strip struct {
	Top, Bottom int
	Level       []float32 // in dB, and NaN outside the scene and on nodata
	Grey        []uint8   // relative to a level bed, for the eye
	Mask        []uint8   // classes

	// Labels are the rocks that lie wholly in the strip. Parts are this strip's share of
	// the rocks that cross its edge, which a [Joiner] puts together.
	Labels, Parts []Label
}

// Worker draws strips, for one goroutine. Its zero value is ready, and it allocates only while its
// buffers grow or when it is given another field. It must not be copied after use.
type Worker struct {
	imager *Imager
	finder *nearby.Finder
	query  nearby.Query
	tile   heightfield.Tile
	ctx    context.Context // of the call in progress
	watch  *timing.Watch
	strip  Strip

	held     []float32
	relief   relief
	power    []float32
	blurred  [3][]float32 // the power of the last three rows, blurred along them
	tracer   tracer
	labeller labeller
}

// Draw computes one of an imager's strips, which is valid until the next call.
func (w *Worker) Draw(ctx context.Context, im *Imager, strip int) (*Strip, error) {
	if im == nil {
		return nil, input.Errorf("there is no imager: make one with NewImager")
	}
	if strip < 0 || strip >= im.Strips() {
		return nil, input.Errorf("there is no strip %d: give one from 0 to %d", strip, im.Strips()-1)
	}
	if w.imager == nil || w.imager.plan != im.plan {
		w.finder, w.query.Interrupted = nearby.NewFinder(im.plan), w.interrupted
	}
	w.imager, w.ctx, w.watch = im, ctx, timing.NewWatch(ctx)
	defer w.watch.Stop()

	p, s := im.pass, &w.strip
	s.Top, s.Bottom = strip*im.stripRows, min((strip+1)*im.stripRows, p.Grid.Rows)
	pixels := (s.Bottom - s.Top) * p.Grid.Cols
	w.relief.reset(image.Rect(p.firstSample, s.Top-halo, p.firstSample+p.samples, s.Bottom+halo))
	// The levels reuse the memory of profiles that have been traced, which is still in the cache.
	s.Level, s.Grey, s.Mask = w.relief.height[:pixels], simd.Resize(s.Grey, pixels), simd.Resize(s.Mask, pixels)
	clear(s.Mask)
	w.labeller.reset(s.Top, s.Bottom, p.Grid.Rows)
	if s.Top >= im.endRow || s.Bottom <= im.firstRow {
		fillNodata(s.Level)
		clear(s.Grey)
	} else if err := w.drawField(); err != nil {
		return nil, err
	} else if err := w.drawRows(); err != nil {
		return nil, err
	}
	w.watch.Enter("label")
	s.Labels, s.Parts = w.labeller.finish(im.plan.Groups(), s.Labels[:0], s.Parts[:0])
	return s, ctx.Err()
}

func (w *Worker) interrupted() error { return w.ctx.Err() }

// drawField draws the field on the pass's grid, a tile at a time, and joins the tiles into whole profiles.
func (w *Worker) drawField() error {
	all, q := w.relief.cells, &w.query
	q.Window = w.imager.pass.Grid.Cells()
	if q.Grid, q.Stage = anchor.NewGrid(w.imager.pass.Grid), nil; w.watch != nil {
		q.Stage = w.watch.Enter
	}
	for col := all.Min.X; col < all.Max.X; col += heightfield.TileSize {
		q.Cells = image.Rect(col, all.Min.Y, col+heightfield.TileSize, all.Max.Y).Intersect(all)
		if err := w.drawTile(q); err != nil {
			return err
		}
		w.watch.Enter("echo")
		w.relief.add(&w.tile)
	}
	w.relief.complete(w.relief.holed)
	return nil
}

// drawTile also marks the tile's pits in the mask, and tells the labeller which rocks to expect.
func (w *Worker) drawTile(q *nearby.Query) error {
	t, ground := &w.tile, w.finder.Ground()
	q.Enter("bed")
	t.Reset(q.Cells)
	if err := w.fillBed(ground.Bed, t.Height, t.Cells); err != nil {
		return err
	}
	q.Enter("scour")
	if change := ground.Cut(t.Height, heightfield.TileSize, &q.Grid, t.Cells); change != nil {
		w.markPits(t, change)
	}
	return w.finder.Each(q, func(b *nearby.Batch) error {
		t.Stamp(q, b)
		for i := range b.Near {
			if rock := &b.Near[i]; rock.Covered.Overlaps(t.Cells) {
				w.labeller.expect(b.ID[rock.Index], rock.Covered)
			}
		}
		return nil
	})
}

// markPits marks the deeply scoured cells of a tile in the mask, given how scour has changed each height.
func (w *Worker) markPits(t *heightfield.Tile, change []float32) {
	im, s := w.imager, &w.strip
	for row := s.Top; row < s.Bottom; row++ {
		first := (row-t.Cells.Min.Y)*heightfield.TileSize - t.Cells.Min.X
		if vek32.Min(change[first+t.Cells.Min.X:first+t.Cells.Max.X]) >= -pitDepth {
			continue
		}
		shown := im.pass.pixelsIn(im.shown, row)
		for col := max(shown.from, t.Cells.Min.X); col < min(shown.to, t.Cells.Max.X); col++ {
			if change[first+col] < -pitDepth && !isNodata(t.Height[first+col]) {
				s.Mask[(row-s.Top)*im.pass.Grid.Cols+col] = Pit
			}
		}
	}
}

func isNodata(height float32) bool { return !(height >= -simd.Miss) }

// drawRows traces the rows, and turns each into pixels as soon as its blur has the row after it.
func (w *Worker) drawRows() error {
	im, s := w.imager, &w.strip
	p := im.pass
	w.power = simd.Resize(w.power, p.samples)
	for row := s.Top - 1; row <= s.Bottom; row++ {
		w.watch.Enter("echo")
		var shown span
		var mask []uint8
		if s.Top <= row && row < s.Bottom {
			shown, mask = p.pixelsIn(im.shown, row), s.Mask[(row-s.Top)*p.Grid.Cols:]
		}
		if !w.tracer.trace(im, w.power, &w.relief, row, span{shown.from - p.firstSample, shown.to - p.firstSample}) {
			return w.tooHigh(row)
		}
		w.watch.Enter("label")
		w.tracer.classify(mask, &w.labeller, &w.relief, row)
		w.watch.Enter("speckle")
		w.blurred = [3][]float32{w.blurred[1], w.blurred[2], simd.Resize(w.blurred[0], p.Grid.Cols)}
		simd.BlurRow(w.blurred[2], w.power[-p.firstSample-1:])
		if row > s.Top {
			w.develop(row - 1)
		}
	}
	return nil
}

func (w *Worker) develop(row int) {
	im, p := w.imager, w.imager.pass
	shown, first := p.pixelsIn(im.shown, row), (row-w.strip.Top)*p.Grid.Cols
	level, grey := w.strip.Level[first:][:p.Grid.Cols], w.strip.Grey[first:][:p.Grid.Cols]
	for col := shown.from; col < shown.to; col += stretch {
		part, sample, speckle := level[col:min(col+stretch, shown.to)], col-p.firstSample, im.speckleAt(col, row)
		simd.RandomSpeckle(part, &speckle)
		simd.Develop(part, &simd.Exposure{
			Before: w.blurred[0][col:], Power: w.blurred[1][col:], Behind: w.blurred[2][col:], Noise: im.noise[col:],
		}, &speckle)
		simd.Decibels(part)
		if w.relief.holed {
			simd.Blank(part, w.relief.heights(row)[sample:])
		}
		simd.Tone(grey[col:], part, im.levelBed[col:])
	}
	fillNodata(level[:shown.from])
	fillNodata(level[shown.to:])
	clear(grey[:shown.from])
	clear(grey[shown.to:])
}

// tooHigh reports the highest point of a profile.
func (w *Worker) tooHigh(row int) error {
	im, p := w.imager, w.imager.pass
	top, at := float32(-simd.Miss), 0
	w.relief.complete(true)
	for i, z := range w.relief.heights(row)[:p.samples] {
		if z > top {
			top, at = z, i
		}
	}
	x, y := p.Grid.World(float64(p.firstSample+at)+0.5, float64(row)+0.5)
	return input.Errorf("%w: at x = %.1f, y = %.1f it stands %.2f m above the swath's mean bed, and the altitude is %.2f m; raise sonar.altitude_m, or move sonar.track",
		ErrTerrain, x, y, float64(top)-im.Datum, p.Altitude)
}
