package export

import (
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	stripRows = 32
	margin    = 2 // pixels round a strip that its lighting looks at
)

// relief is what the lighting of all strips shares.
type relief struct {
	cols, rows     int
	heights, marks io.ReaderAt
	pixel          float32 // metres
	channels       int
	light          *simd.Lighting
	// horizons[i] passes strip i its horizon: the height of the shadows' top along the row above it.
	horizons []chan []float32
}

func (p *preview) Finish(ctx context.Context, file *PartialFile) (err error) {
	r := &relief{cols: p.cols, rows: p.rows, heights: file.Streams[pixelHeights], marks: file.Streams[pixelMarks], channels: 3}
	r.pixel = float32(p.job.Scene.Cell * float64(p.shrink) / float64(p.zoom))
	if r.light, err = r.lighting(p.job.cover()); err != nil {
		return err
	}
	for range exact.CeilDiv(p.rows, stripRows) + 1 {
		r.horizons = append(r.horizons, make(chan []float32, 1))
	}
	r.horizons[0] <- nodata(margin + p.cols)
	img := pngstrip.Image{Kind: pngstrip.RGB, Width: p.cols, Height: p.rows, StripRows: stripRows}
	if file.Counts[0] > 0 {
		img.Kind, r.channels = pngstrip.RGBA, 4
	}
	return writePNG(ctx, file, img, r.newPainter)
}

// nodata gives n heights that are NaN, padded as kernels need.
func nodata(n int) []float32 {
	heights := simd.Resize([]float32(nil), n)
	for i := range heights {
		heights[i] = simd.Nodata()
	}
	return heights
}

// read fills the slices with pixels from the start of a row on.
func (r *relief) read(heights []float32, marks []uint32, y int) error {
	_, heightsErr := r.heights.ReadAt(mem.View[byte](heights), int64(4*y*r.cols))
	_, marksErr := r.marks.ReadAt(mem.View[byte](marks), int64(4*y*r.cols))
	return errors.Join(heightsErr, marksErr)
}

// painter lights strips. Its heights and marks have a margin on every side.
type painter struct {
	*relief
	stride                     int
	height, shadow, newHorizon []float32
	mark, words                []uint32
	crowd                      []int32
}

func (r *relief) newPainter(ctx context.Context) pngstrip.Painter {
	p := &painter{relief: r, stride: r.cols + 2*margin}
	cells := p.stride * (stripRows + 2*margin)
	p.height, p.shadow, p.newHorizon = nodata(cells), simd.Resize(p.shadow, cells), nodata(margin+r.cols)
	p.mark, p.words, p.crowd = simd.Resize(p.mark, cells), simd.Resize(p.words, r.cols), simd.Resize(p.crowd, p.stride)
	return func(pixels []byte, top, bottom int) error {
		if err := p.load(top, bottom); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case horizon := <-r.horizons[top/stripRows]:
			r.horizons[top/stripRows+1] <- p.castShadows(horizon, bottom-top)
		}
		for y := range bottom - top {
			p.paintRow(pixels[y*r.cols*r.channels:][:r.cols*r.channels], y)
		}
		return nil
	}
}

// at is where a row of the strip starts, with its margin.
func (p *painter) at(y int) int { return (y + margin) * p.stride }

func (p *painter) load(top, bottom int) error {
	for y := top - margin; y < bottom+margin; y++ {
		heights, marks := p.height[p.at(y-top)+margin:][:p.cols], p.mark[p.at(y-top)+margin:][:p.cols]
		if y < 0 || y >= p.rows {
			copy(heights, nodata(p.cols))
			clear(marks)
		} else if err := p.read(heights, marks, y); err != nil {
			return err
		}
	}
	return nil
}

// castShadows takes the horizon of the row above the strip, and gives that of its last row.
func (p *painter) castShadows(horizon []float32, rows int) []float32 {
	drop, perDepth := float32(sunUp/sunAcross*p.pixel), 0.8/p.pixel
	for y := range rows {
		simd.MoveHorizon(p.shadow[p.at(y):][:p.cols], p.newHorizon[margin:], horizon, p.height[p.at(y)+margin:], drop, perDepth)
		horizon, p.newHorizon = p.newHorizon, horizon
	}
	return horizon
}

func (p *painter) paintRow(pixels []byte, y int) {
	simd.CountCrowd(p.crowd, p.mark[p.at(y-2):], p.stride)
	row := simd.ReliefRow{Height: p.height[p.at(y-1):], Mark: p.mark[p.at(y-1):], Shadow: p.shadow[p.at(y):], Crowd: p.crowd}
	simd.LightRelief(p.words, &row, p.light, p.stride)
	last := len(p.words) - 1
	for i, word := range p.words[:last] {
		binary.LittleEndian.PutUint32(pixels[i*p.channels:], word) // the next pixel covers an unwanted alpha
	}
	copy(pixels[last*p.channels:], mem.View[byte](p.words[last:]))
}
