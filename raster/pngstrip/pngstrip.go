// Package pngstrip writes a PNG in strips of rows that are painted and compressed in parallel, so
// that a picture of any height takes little memory and every core. It follows the PNG
// specification, third edition, and RFC 1950.
package pngstrip

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"io"
	"slices"

	"github.com/klauspost/compress/flate"

	"github.com/clast-rocks/clast/internal/pipeline"
)

// Kind is the layout of a pixel.
type Kind struct{ depth, colourType, bytes uint8 }

// The kinds of pixel. Gray16 is big-endian, and RGBA is not premultiplied.
var (
	Gray16 = Kind{16, 0, 2}
	RGB    = Kind{8, 2, 3}
	RGBA   = Kind{8, 6, 4}
)

// Image describes a picture. The file's bytes depend on StripRows, but not on the threads.
type Image struct {
	Kind          Kind
	Width, Height int
	StripRows     int
}

// Painter fills the rows from top up to bottom, which follow each other in pixels without gaps.
type Painter func(pixels []byte, top, bottom int) error

type strip struct {
	deflated bytes.Buffer
	sum      uint32 // Adler-32 of the filtered rows
	length   int
}

// Write writes a picture. Each thread calls newPainter once, and strips are begun from the top down.
func Write(ctx context.Context, w io.Writer, img Image, threads int, newPainter func(context.Context) Painter) error {
	header := binary.BigEndian.AppendUint64(nil, uint64(img.Width)<<32|uint64(img.Height))
	if _, err := io.WriteString(w, "\x89PNG\r\n\x1a\n"); err != nil {
		return err
	}
	if err := writeChunk(w, "IHDR", append(header, img.Kind.depth, img.Kind.colourType, 0, 0, 0)); err != nil {
		return err
	}
	strips, sum := (img.Height+img.StripRows-1)/img.StripRows, adler32.Checksum(nil)
	err := pipeline.Run(ctx, strips, threads,
		func(ctx context.Context) pipeline.Work[strip] { return img.compressor(newPainter(ctx)) },
		func(i int, s *strip) error {
			sum = joinAdler(sum, s.sum, s.length)
			if i == strips-1 {
				s.deflated.Write(binary.BigEndian.AppendUint32(nil, sum))
			}
			return writeChunk(w, "IDAT", s.deflated.Bytes())
		})
	if err != nil {
		return err
	}
	return writeChunk(w, "IEND", nil)
}

// compressor makes pieces of one zlib stream. A piece ends on a byte boundary and refers to nothing
// before it, so pieces can be joined as they are.
func (img Image) compressor(paint Painter) pipeline.Work[strip] {
	const zlibHeader, subFilter = "\x78\x01", 1
	stride := img.Width * int(img.Kind.bytes)
	pixels, filtered := make([]byte, stride*img.StripRows), make([]byte, (1+stride)*img.StripRows)
	deflate, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only on an invalid level
	return func(i int, s *strip) error {
		top := i * img.StripRows
		rows := min(img.StripRows, img.Height-top)
		if err := paint(pixels[:rows*stride], top, top+rows); err != nil {
			return err
		}
		for y := range rows {
			line := filtered[y*(1+stride):][:1+stride]
			line[0] = subFilter
			subtractLeft(line[1:], pixels[y*stride:][:stride], int(img.Kind.bytes))
		}
		s.length = rows * (1 + stride)
		s.sum = adler32.Checksum(filtered[:s.length])
		s.deflated.Reset()
		if i == 0 {
			s.deflated.WriteString(zlibHeader)
		}
		deflate.Reset(&s.deflated)
		if _, err := deflate.Write(filtered[:s.length]); err != nil {
			return err
		}
		if top+rows == img.Height {
			return deflate.Close()
		}
		return deflate.Flush()
	}
}

// subtractLeft gives each byte less the one a pixel before it, eight bytes at a time.
func subtractLeft(dst, row []byte, pixel int) {
	const high = 0x8080808080808080
	i := copy(dst, row[:pixel])
	for ; i+8 <= len(row); i += 8 {
		a, b := binary.LittleEndian.Uint64(row[i:]), binary.LittleEndian.Uint64(row[i-pixel:])
		binary.LittleEndian.PutUint64(dst[i:], ((a|high)-(b&^high))^(^(a^b)&high))
	}
	for ; i < len(row); i++ {
		dst[i] = row[i] - row[i-pixel]
	}
}

// joinAdler gives the checksum of two texts from that of each and the length of the second.
func joinAdler(first, second uint32, length int) uint32 {
	const modulus = 65521
	carried := uint64(first&0xffff) + modulus - 1
	low := (carried + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(length)) % modulus
	return uint32(high<<16 | low)
}

func writeChunk(w io.Writer, name string, data []byte) error {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(name), data)
	_, err := w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return err
}
