package sonar

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/timing"
)

// The classes of a pixel in a mask.
const (
	Bed       = iota // and everything else, such as a shadow that the bed casts, or a rock without a label
	Highlight        // lit, and more by rock than by bed
	Shadow           // dark, behind a rock
	Pit              // scoured by more than pitDepth
)

// Strip is the rows of an image from Top up to Bottom. In each layer they follow without gaps.
type Strip struct {
	Top, Bottom int
	Level       []float32 // in dB, and NaN outside the scene and on nodata
	Grey        []uint8   // relative to a level bed, for the eye
	Mask        []uint8   // classes
	// Complex is the first look before detection, if [Options] ask for it. It is NaN where Level is.
	Complex []complex64

	// Labels are the rocks that lie wholly in the strip. Parts are this strip's share of
	// the rocks that cross its edge, which a [Joiner] puts together.
	Labels, Parts []Label
}

// Worker draws strips, for one goroutine. Its zero value is ready, and it allocates only while its
// buffers grow or when it is given another field. It must not be copied after use.
type Worker struct {
	imager  *Imager
	side    *side // that is being drawn
	finder  *nearby.Finder
	sampler *generated.Sampler
	query   nearby.Query
	ctx     context.Context // of the call in progress
	watch   *timing.Watch
	strip   Strip

	// Each step feeds the next.
	tile         heightfield.Tile
	layers, held bedLayers
	relief       relief
	tracer       tracer
	profile      []float32 // the power of one
	pool         pool
	grainer      grainer
	power        powerRows
	developer    developer
	labeller     labeller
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
		w.finder, w.sampler, w.query.Interrupted = nearby.NewFinder(im.plan), im.bed.Sampler(), w.interrupted
	}
	w.imager, w.ctx, w.watch = im, ctx, timing.NewWatch(ctx)
	defer w.watch.Stop()

	p, s := im.pass, &w.strip
	s.Top, s.Bottom = strip*im.stripRows, min((strip+1)*im.stripRows, p.Grid.Rows)
	pixels := (s.Bottom - s.Top) * p.Grid.Cols
	s.Level, s.Grey, s.Mask = simd.Resize(s.Level, pixels), simd.Resize(s.Grey, pixels), simd.Resize(s.Mask, pixels)
	if s.Complex = s.Complex[:0]; im.opts.Complex {
		s.Complex = simd.Resize(s.Complex, pixels)
	}
	clear(s.Mask)
	w.labeller.reset(im, s)
	for i := range im.sides {
		w.side = &im.sides[i]
		if err := w.drawSide(); err != nil {
			return nil, err
		}
	}
	s.blankUnseen()
	w.watch.Enter("label")
	s.Labels, s.Parts = w.labeller.finish(s.Labels[:0], s.Parts[:0])
	return s, ctx.Err()
}

func (w *Worker) interrupted() error { return w.ctx.Err() }

// drawSide traces the strip's profiles a band at a time, and then develops them.
func (w *Worker) drawSide() error {
	im, s, side := w.imager, &w.strip, w.side
	p, o := im.pass, &im.optics
	for row := s.Top; row < s.Bottom; row++ {
		shown := side.pixelsIn(im.shown, row)
		w.mark(row, span{0, shown.from}, unseen)
		w.mark(row, span{shown.to, side.grid.Cols}, unseen)
	}
	if s.Top >= side.endRow || s.Bottom <= side.firstRow {
		return nil
	}
	w.power.reset(s.Top-o.halo, s.Bottom+o.halo, side.grid.Cols+2*o.margin)
	w.pool.reset(p.fineness, side.grid.Cols)
	first, end := (s.Top-o.halo)*p.fineness, (s.Bottom+o.halo)*p.fineness
	rows := exact.CeilDiv(end-first, exact.CeilDiv(end-first, im.bandRows))
	for top := first; top < end; top += rows {
		bottom := min(top+rows, end)
		w.relief.reset(im, image.Rect(p.firstSample, top-reliefHalo, p.firstSample+p.samples, bottom+reliefHalo))
		w.labeller.beginBand(top)
		if err := w.drawField(); err != nil {
			return err
		}
		for line := top; line < bottom; line++ {
			if err := w.drawProfile(line, s.Top-o.halo+(line-first)/p.fineness); err != nil {
				return err
			}
		}
	}
	w.watch.Enter("speckle")
	w.developer.develop(im, side, &w.power, s)
	return nil
}

// mark gives a class to some of the side's pixels.
func (w *Worker) mark(row int, cols span, class uint8) {
	pixels := w.maskOf(row, cols)
	for i := range pixels {
		pixels[i] = class
	}
}

func (w *Worker) maskOf(row int, cols span) []uint8 {
	cols = w.side.inImage(cols)
	return w.strip.Mask[(row-w.strip.Top)*w.imager.pass.Grid.Cols:][cols.from:cols.to]
}

// show gives some of the side's pixels to a rock, if that has a label.
func (w *Worker) show(rock uint32, row int, cols span, class uint8) {
	if at := w.side.inImage(cols); w.labeller.add(rock, Run{int32(row), int32(at.from), int32(at.to), class}) {
		w.mark(row, cols, class)
	}
}

// drawProfile traces one line of samples, which belongs to a row of pixels.
func (w *Worker) drawProfile(line, row int) error {
	im, s := w.imager, &w.strip
	p, k := im.pass, im.pass.fineness
	// To label a pixel of many samples takes those of its neighbours too.
	var shown span
	if beyond := min(k-1, 1); max(s.Top-beyond, 0) <= row && row < min(s.Bottom+beyond, p.Grid.Rows) {
		shown = w.side.pixelsIn(im.shown, row)
	}
	w.watch.Enter("echo")
	w.profile = simd.Resize(w.profile, p.samples)
	if !w.tracer.trace(im, w.profile, &w.relief, line, span{shown.from*k - p.firstSample, shown.to*k - p.firstSample}) {
		return w.tooHigh(line)
	}
	w.watch.Enter("label")
	first := -p.firstSample - im.optics.margin*k // the sample at which a row of power begins
	power, height, backscatter := w.profile[first:], w.relief.heights(line)[first:], w.relief.backscatters(line)[first:]
	if k == 1 {
		w.tracer.classify(&w.relief, line, func(rock uint32, cols span, class uint8) { w.show(rock, row, cols, class) })
	} else {
		w.tracer.classify(&w.relief, line, w.pool.addRun)
	}
	if p.Texture > 0 {
		w.tracer.fray(&w.relief, line)
	}
	if k == 1 {
		w.expose(row, power, height, backscatter)
		return nil
	}
	if w.pool.addProfile(power, height, backscatter, w.power.cols) {
		w.expose(row, w.pool.power, w.pool.height, w.pool.backscatter)
		w.pool.endRow(s.Top < row && row <= s.Bottom, func(rock uint32, col int, class uint8) {
			if pixel := (span{col, col + 1}); w.maskOf(row-1, pixel)[0] != unseen {
				w.show(rock, row-1, pixel, class)
			}
		})
	}
	return nil
}

// expose keeps a row's mean power as the sensor receives it, given the echoes and the ground of each pixel.
func (w *Worker) expose(row int, echoes, height, backscatter []float32) {
	w.watch.Enter("texture")
	im, power := w.imager, w.power.row(row)
	if copy(power, echoes); im.pass.Texture > 0 {
		w.grainer.add(power, height, backscatter, im, w.side, row)
	}
	simd.AddNoise(power, im.optics.gain, im.optics.noise)
	if !w.relief.holed && im.pass.fineness == 1 || row < w.strip.Top || row >= w.strip.Bottom {
		return
	}
	height = height[im.optics.margin:][:w.side.grid.Cols]
	for col := 0; col < len(height); col++ {
		from := col
		for col < len(height) && isNodata(height[col]) {
			col++
		}
		if col > from {
			w.mark(row, span{from, col}, unseen)
		}
	}
}

func isNodata(height float32) bool { return !(height >= -simd.Miss) }

// tooHigh reports the highest point of a profile.
func (w *Worker) tooHigh(line int) error {
	im, p := w.imager, w.imager.pass
	top, at := float32(-simd.Miss), 0
	for i, z := range w.relief.heights(line)[:p.samples] {
		if z > top {
			top, at = z, i
		}
	}
	x, y := w.side.fine.World(float64(p.firstSample+at)+0.5, float64(line)+0.5)
	return input.Errorf("%w: at x = %.1f, y = %.1f it stands %.2f m above the swath's mean bed, and the altitude is %.2f m; raise sonar.altitude_m, or move sonar.track",
		ErrTerrain, x, y, float64(top)-im.Datum, p.Altitude)
}
