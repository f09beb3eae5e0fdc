package geotiff

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"slices"

	"github.com/clast-rocks/clast/raster"
)

// scanner holds the buffers of one scan.
type scanner struct {
	*Reader
	expander      expander
	stored, plain []byte // a row of a block, before and after the floating-point predictor
	heights       []float32
}

// Scan reads only the blocks that the area touches, a row at a time.
func (r *Reader) Scan(ctx context.Context, area image.Rectangle, put raster.PutFunc) error {
	b := r.blocks
	s, ok := r.scanners.Get().(*scanner)
	if !ok {
		s = &scanner{Reader: r, stored: make([]byte, b.rowSize()), heights: make([]float32, b.size.X)}
		if b.predictor == predictorFloat {
			s.plain = make([]byte, b.rowSize())
		}
	}
	defer r.scanners.Put(s)

	left, right := area.Min.X/b.size.X, ceilDiv(area.Max.X, b.size.X)
	for y := area.Min.Y / b.size.Y; y < ceilDiv(area.Max.Y, b.size.Y); y++ {
		first := y*b.across() + left
		spans, err := b.locate(r.file, first, right-left)
		if err != nil {
			return err
		}
		for i, stored := range spans {
			scan, block := s.expand, b.bounds(first+i)
			switch {
			case stored.size == 0:
				scan = s.fill
			case b.scheme == schemeNone:
				scan = s.seek
			}
			if err := scan(ctx, stored, block, block.Intersect(area), put); err != nil {
				return err
			}
		}
	}
	return nil
}

// fill scans a part of a block that was never written.
func (s *scanner) fill(ctx context.Context, _ span, _, part image.Rectangle, put raster.PutFunc) error {
	run := s.heights[:part.Dx()]
	for row := part.Min.Y; row < part.Max.Y; row++ {
		for i := range run {
			run[i] = s.samples.absent
		}
		if err := errors.Join(ctx.Err(), put(part.Min.X, row, run)); err != nil {
			return err
		}
	}
	return nil
}

// seek scans a part of an uncompressed block.
func (s *scanner) seek(ctx context.Context, stored span, block, part image.Rectangle, put raster.PutFunc) error {
	if part.Dx() == block.Dx() && part.Min.Y == block.Min.Y {
		return s.expand(ctx, stored, part, part, put) // fewer, larger reads
	}
	raw := s.stored[:part.Dx()*s.blocks.pixelSize]
	for row := part.Min.Y; row < part.Max.Y; row++ {
		at := (row-block.Min.Y)*s.blocks.rowSize() + (part.Min.X-block.Min.X)*s.blocks.pixelSize
		if n, err := s.file.ReadAt(raw, stored.at+int64(at)); n < len(raw) {
			return blockError(block, err)
		}
		if err := errors.Join(ctx.Err(), put(part.Min.X, row, s.decode(raw, 0, part.Dx()))); err != nil {
			return err
		}
	}
	return nil
}

// expand scans a part of a block by reading all of it.
func (s *scanner) expand(ctx context.Context, stored span, block, part image.Rectangle, put raster.PutFunc) error {
	rows, err := s.expander.open(s.blocks.scheme, io.NewSectionReader(s.file, stored.at, stored.size))
	if err != nil {
		return blockError(block, err)
	}
	for row := block.Min.Y; row < block.Max.Y; row++ {
		if _, err := io.ReadFull(rows, s.stored); err != nil {
			return blockError(block, err)
		}
		if err = ctx.Err(); err == nil && part.Min.Y <= row && row < part.Max.Y {
			err = put(part.Min.X, row, s.decode(s.stored, part.Min.X-block.Min.X, part.Dx()))
		}
		if err != nil {
			return err
		}
	}
	if s.blocks.scheme == schemeDeflate || s.blocks.scheme == schemeZstd { // a checksum follows the padding
		padding := int64((s.blocks.size.Y - block.Dy()) * s.blocks.rowSize())
		if _, err := io.CopyN(io.Discard, rows, padding+1); err != nil && !errors.Is(err, io.EOF) {
			return blockError(block, err)
		}
	}
	return nil
}

// decode gives the heights of n pixels of a stored row, from the given one. It spoils the row.
func (s *scanner) decode(raw []byte, first, n int) []float32 {
	size, perPixel := s.samples.size, s.samples.perPixel
	if s.blocks.predictor == predictorFloat { // whose byte order is its own
		unpredictFloats(s.plain, raw, size, perPixel)
		raw = s.plain
	} else if s.file.bigEndian {
		for at := 0; at < len(raw); at += s.blocks.pixelSize {
			slices.Reverse(raw[at : at+size])
		}
	}
	if s.blocks.predictor == predictorInteger {
		unpredictIntegers(raw, size, perPixel)
	}
	s.samples.convert(s.heights[:n], raw[first*s.blocks.pixelSize:], &s.samples)
	return s.heights[:n]
}

// blockError blames the file for anything but a failure of the disk.
func blockError(block image.Rectangle, err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return err
	}
	return damaged(fmt.Sprintf("the block at column %d, row %d: %v", block.Min.X, block.Min.Y, err))
}
