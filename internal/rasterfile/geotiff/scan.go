package geotiff

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"math/bits"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/rasterfile"
)

// band is one of an image's layers of values.
type band struct {
	file     *tiff
	data     io.ReaderAt // the file, for reading blocks
	samples  samples
	blocks   *blocks
	scanners sync.Pool
}

// openBand takes a band, counted from 0, of an image that must have the given cells.
func openBand(f *fields, number int, cells image.Rectangle) (b *band, err error) {
	if image.Pt(f.first(tagWidth, 0), f.first(tagHeight, 0)) != cells.Size() {
		return nil, damaged("its mask is not the size of its image")
	}
	b = &band{file: f.tiff, data: f.tiff}
	if f.first(tagFillOrder, 1) == fillFromLowBit {
		b.data = reversedBits{f.tiff}
	}
	if b.samples, err = readSamples(f, number); err == nil {
		b.blocks, err = readBlocks(f, cells, b.samples)
	}
	return b, err
}

// reversedBits reads each byte with its bits in the opposite order.
type reversedBits struct{ io.ReaderAt }

func (r reversedBits) ReadAt(p []byte, at int64) (int, error) {
	n, err := r.ReaderAt.ReadAt(p, at)
	for i, b := range p[:n] {
		p[i] = bits.Reverse8(b)
	}
	return n, err
}

// scanner holds the buffers of one scan.
type scanner struct {
	*band
	expander      expander
	stored, plain []byte // a row of a block, before and after the floating-point predictor
	values        []float32
}

// scan reads the blocks that the area touches, a row at a time.
func (b *band) scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	all := b.blocks
	s, ok := b.scanners.Get().(*scanner)
	if !ok {
		s = &scanner{band: b, stored: make([]byte, all.rowSize()), values: make([]float32, all.size.X)}
		if all.predictor == predictorFloat {
			s.plain = make([]byte, all.rowSize())
		}
	}
	defer b.scanners.Put(s)

	left, right := area.Min.X/all.size.X, exact.CeilDiv(area.Max.X, all.size.X)
	for y := area.Min.Y / all.size.Y; y < exact.CeilDiv(area.Max.Y, all.size.Y); y++ {
		first := y*all.across() + left
		spans, err := all.locate(b.file, first, right-left)
		if err != nil {
			return err
		}
		for i, stored := range spans {
			scan, block := s.expand, all.bounds(first+i)
			switch {
			case stored.size == 0:
				scan = s.fill
			case all.seekable():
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
func (s *scanner) fill(ctx context.Context, _ span, _, part image.Rectangle, put rasterfile.PutFunc) error {
	run := s.values[:part.Dx()]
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
func (s *scanner) seek(ctx context.Context, stored span, block, part image.Rectangle, put rasterfile.PutFunc) error {
	if part.Dx() == block.Dx() && part.Min.Y == block.Min.Y {
		return s.expand(ctx, stored, part, part, put) // fewer, larger reads
	}
	pixelSize := s.blocks.pixelBits / 8
	raw := s.stored[:part.Dx()*pixelSize]
	for row := part.Min.Y; row < part.Max.Y; row++ {
		at := (row-block.Min.Y)*s.blocks.rowSize() + (part.Min.X-block.Min.X)*pixelSize
		if n, err := s.data.ReadAt(raw, stored.at+int64(at)); n < len(raw) {
			return blockError(block, err)
		}
		if err := errors.Join(ctx.Err(), put(part.Min.X, row, s.decode(raw, 0, part.Dx()))); err != nil {
			return err
		}
	}
	return nil
}

// expand scans a part of a block by reading all of it.
func (s *scanner) expand(ctx context.Context, stored span, block, part image.Rectangle, put rasterfile.PutFunc) error {
	rows, err := s.expander.open(s.blocks.scheme, io.NewSectionReader(s.data, stored.at, stored.size))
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

// decode gives the values of n pixels of a stored row, from the given one. It spoils the row.
func (s *scanner) decode(raw []byte, first, n int) []float32 {
	size, perPixel, own := s.samples.bits/8, s.samples.perPixel, s.samples.own
	if s.blocks.predictor == predictorFloat { // whose byte order is its own
		unpredictFloats(s.plain, raw, size, perPixel)
		raw = s.plain
	} else if s.file.bigEndian && size > 1 {
		for at := own * size; at < len(raw); at += perPixel * size {
			slices.Reverse(raw[at : at+size])
		}
	}
	if s.blocks.predictor == predictorInteger {
		unpredictIntegers(raw[own*size:], size, perPixel)
	}
	s.samples.convert(s.values[:n], raw, first, &s.samples)
	return s.values[:n]
}

// blockError blames the file for anything but a failure of the disk.
func blockError(block image.Rectangle, err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return err
	}
	return damaged(fmt.Sprintf("the block at column %d, row %d: %v", block.Min.X, block.Min.Y, err))
}
