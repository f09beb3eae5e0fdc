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
	Gray8  = Kind{8, 0, 1}
	Gray16 = Kind{16, 0, 2}
	RGB    = Kind{8, 2, 3}
	RGBA   = Kind{8, 6, 4}
)

// Image describes a picture. The file's bytes depend on its strips, but not on the threads.
type Image struct {
	Kind          Kind
	Width, Height int
	StripRows     int // for [Write]
	Content       Content
}

// Content says what pixels are like, and so how they are best packed.
type Content uint8

// The kinds of content.
const (
	Smooth  Content = iota // differences between neighbours are deflated
	Rough                  // those differences seldom repeat, so they are only Huffman-coded
	Patches                // a few values in long runs, which are deflated as they are
	Noise                  // neighbours say nothing of each other, so bytes are only Huffman-coded
	Raw                    // nothing is compressed
)

// Painter fills the rows from top up to bottom, which follow each other in pixels without gaps.
type Painter func(pixels []byte, top, bottom int) error

// Write writes a picture. Each thread calls newPainter once, and strips are begun from the top down.
func Write(ctx context.Context, w io.Writer, img Image, threads int, newPainter func(context.Context) Painter) error {
	newWorker := func(ctx context.Context) pipeline.Work[Strip] {
		paint, encoder, pixels := newPainter(ctx), NewEncoder(img), make([]byte, img.stride()*img.StripRows)
		return func(i int, s *Strip) error {
			top := i * img.StripRows
			rows := min(img.StripRows, img.Height-top)
			if err := paint(pixels[:rows*img.stride()], top, top+rows); err != nil {
				return err
			}
			return encoder.Encode(s, pixels[:rows*img.stride()], top)
		}
	}
	out := NewWriter(w, img)
	return pipeline.Run(ctx, (img.Height+img.StripRows-1)/img.StripRows, threads, newWorker, func(_ int, s *Strip) error { return out.Append(s) })
}

func (img Image) stride() int { return img.Width * int(img.Kind.bytes) }

// Strip is some rows as a piece of one zlib stream. It ends on a byte boundary and refers to nothing
// before it, so strips can be joined as they are.
type Strip struct {
	deflated    bytes.Buffer
	sum         uint32 // Adler-32 of the filtered rows
	length      int
	first, last bool
}

// Encoder compresses strips, for one goroutine.
type Encoder struct {
	img      Image
	filtered []byte
	deflate  *flate.Writer
}

// NewEncoder returns an encoder for the strips of pictures like img.
func NewEncoder(img Image) *Encoder {
	level := [...]int{Smooth: flate.BestSpeed, Rough: flate.HuffmanOnly, Patches: flate.BestSpeed, Noise: flate.HuffmanOnly, Raw: flate.NoCompression}[img.Content]
	deflate, _ := flate.NewWriter(nil, level) // fails only on an invalid level
	return &Encoder{img: img, deflate: deflate}
}

// Encode makes s the strip of some whole rows, from the row top on.
func (e *Encoder) Encode(s *Strip, pixels []byte, top int) error {
	const zlibHeader, noFilter, subFilter = "\x78\x01", 0, 1
	stride := e.img.stride()
	rows := len(pixels) / stride
	s.length, s.first, s.last = rows*(1+stride), top == 0, top+rows == e.img.Height
	e.filtered = slices.Grow(e.filtered[:0], s.length)[:s.length]
	for y := range rows {
		line, row := e.filtered[y*(1+stride):][:1+stride], pixels[y*stride:][:stride]
		if e.img.Content <= Rough {
			line[0] = subFilter
			subtractLeft(line[1:], row, int(e.img.Kind.bytes))
		} else {
			line[0] = noFilter
			copy(line[1:], row)
		}
	}
	s.sum = adler32.Checksum(e.filtered)
	s.deflated.Reset()
	if s.first {
		s.deflated.WriteString(zlibHeader)
	}
	e.deflate.Reset(&s.deflated)
	if _, err := e.deflate.Write(e.filtered); err != nil {
		return err
	}
	if s.last {
		return e.deflate.Close()
	}
	return e.deflate.Flush()
}

// Writer joins strips into a file.
type Writer struct {
	w   io.Writer
	img Image
	// Sum is the checksum of the strips so far, with which another Writer can go on.
	Sum uint32
}

// NewWriter writes nothing until it is given a strip.
func NewWriter(w io.Writer, img Image) *Writer { return &Writer{w, img, adler32.Checksum(nil)} }

// Append writes the next strip from the top, and ends the file if that is the last.
func (w *Writer) Append(s *Strip) error {
	if s.first {
		if _, err := io.WriteString(w.w, "\x89PNG\r\n\x1a\n"); err != nil {
			return err
		}
		size := binary.BigEndian.AppendUint64(nil, uint64(w.img.Width)<<32|uint64(w.img.Height))
		if err := writeChunk(w.w, "IHDR", append(size, w.img.Kind.depth, w.img.Kind.colourType, 0, 0, 0)); err != nil {
			return err
		}
	}
	if w.Sum = joinAdler(w.Sum, s.sum, s.length); s.last {
		s.deflated.Write(binary.BigEndian.AppendUint32(nil, w.Sum))
	}
	if err := writeChunk(w.w, "IDAT", s.deflated.Bytes()); err != nil || !s.last {
		return err
	}
	return writeChunk(w.w, "IEND", nil)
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
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), name...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, data)
	for _, part := range [][]byte{head, data, binary.BigEndian.AppendUint32(nil, sum)} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}
