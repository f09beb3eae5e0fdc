package export

import (
	"context"
	"io"
	"math"

	"github.com/clast-rocks/clast/raster/pngstrip"
)

const (
	stripRows = 32
	margin    = 2 // pixels round a strip that its lighting looks at
)

// relief is what the lighting of all strips shares.
type relief struct {
	cols, rows int
	samples    io.ReaderAt
	pixel      float32 // metres
	channels   int
	// speck darkens a pixel that a rock only partly fills, for the shade that is too small to draw.
	// The fewer the rocks, the more, or a sparse field would look empty.
	speck float32
	terrain
	// horizons[i] brings strip i the top of the shadows along the row above it.
	horizons []chan []float32
}

func (p *preview) Finish(ctx context.Context, g *Gathered) (err error) {
	r := &relief{cols: p.cols, rows: p.rows, samples: g.Streams[1], channels: 3}
	r.pixel = float32(p.job.Scene.Cell * float64(p.shrink) / float64(p.zoom))
	r.speck = float32(0.55 / (1 + float64(30*p.job.cover())))
	if r.terrain, err = r.survey(); err != nil {
		return err
	}
	for range ceilDiv(p.rows, stripRows) + 1 {
		r.horizons = append(r.horizons, make(chan []float32, 1))
	}
	r.horizons[0] <- filled(p.cols+2*margin, noHeight())
	img := pngstrip.Image{Kind: pngstrip.RGB, Width: p.cols, Height: p.rows, StripRows: stripRows}
	if g.Counts[0] > 0 {
		img.Kind, r.channels = pngstrip.RGBA, 4
	}
	return writePNG(ctx, g, img, r.newPainter)
}

func filled[T any](n int, v T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = v
	}
	return s
}

// readRow fills a row with samples, or with nodata if it is outside the picture.
func (r *relief) readRow(dst []sample, y int) error {
	if y < 0 || y >= r.rows {
		copy(dst, filled(r.cols, sample{height: noHeight()}))
		return nil
	}
	_, err := r.samples.ReadAt(view[byte](dst[:r.cols]), int64(y*r.cols*sampleBytes))
	return err
}

// terrain says how to bring out the shape of the bed.
type terrain struct {
	gain         float32 // steepens gentle slopes
	middle, tint float32 // (height − middle)·tint runs from about −1 to 1 over a hilly bed
}

// survey measures the bed along some of the rows.
func (r *relief) survey() (terrain, error) {
	const (
		lines              = 48
		goodSlope, maxGain = 0.25, 8
		hilly              = 0.01 // a range of heights, as a share of the picture's size, that earns the full tint
	)
	upper, lower := make([]sample, r.cols), make([]sample, r.cols)
	var bed []float32
	var sum, slopes, squares float64
	for y := 0; y+1 < r.rows; y += max(r.rows/lines, 1) {
		if err := r.readRow(upper, y); err != nil {
			return terrain{}, err
		}
		if err := r.readRow(lower, y+1); err != nil {
			return terrain{}, err
		}
		for x := 0; x+1 < r.cols; x += 4 {
			east, south := (upper[x+1].height-upper[x].height)/r.pixel, (lower[x].height-upper[x].height)/r.pixel
			square := float32(east*east) + float32(south*south)
			if isHeight(square) && upper[x].owner|upper[x+1].owner|lower[x].owner == 0 {
				bed, sum = append(bed, upper[x].height), sum+float64(upper[x].height)
				slopes, squares = slopes+math.Sqrt(float64(square)), squares+float64(square)
			}
		}
	}
	if squares == 0 {
		return terrain{gain: 1}, nil
	}
	// squares/slopes is the typical slope where there is any: pits in a level bed are left as they are.
	low, high := extremes(bed)
	return terrain{
		gain:   float32(min(max(goodSlope*slopes/squares, 1), maxGain)),
		middle: float32(sum / float64(len(bed))),
		tint:   2 / max(high-low, hilly*r.pixel*float32(max(r.cols, r.rows))),
	}, nil
}

func (r *relief) newPainter(ctx context.Context) pngstrip.Painter {
	stride := r.cols + 2*margin
	strip := filled(stride*(stripRows+2*margin), sample{height: noHeight()})
	shadow, crowd := make([]float32, r.cols*stripRows), make([]int32, stride)
	row := func(y int) []sample { return strip[(y+margin)*stride:][:stride] }
	return func(pixels []byte, top, bottom int) error {
		for y := top - margin; y < bottom+margin; y++ {
			if err := r.readRow(row(y - top)[margin:], y); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case horizon := <-r.horizons[top/stripRows]:
			for y := range bottom - top {
				r.castShadows(shadow[y*r.cols:][:r.cols], horizon, row(y))
			}
			r.horizons[top/stripRows+1] <- horizon
		}
		for y := range bottom - top {
			countNeighbours(crowd, row(y-2), row(y-1), row(y), row(y+1), row(y+2))
			r.light(pixels[y*r.cols*r.channels:], row(y-1), row(y), row(y+1), shadow[y*r.cols:][:r.cols], crowd)
		}
		return nil
	}
}
