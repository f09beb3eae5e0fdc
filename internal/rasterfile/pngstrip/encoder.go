package pngstrip

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/klauspost/compress/flate"

	"github.com/clast-rocks/clast/internal/rasterfile/internal/adler"
)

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
	level := [...]int{Smooth: flate.BestSpeed, Rough: flate.HuffmanOnly, Noise: flate.HuffmanOnly, Raw: flate.NoCompression}[img.Content]
	deflate, _ := flate.NewWriter(nil, level) // fails only on an invalid level
	return &Encoder{img: img, deflate: deflate}
}

const zlibHeader, noFilter, subFilter = "\x78\x01", 0, 1

// Encode compresses whole rows into s. The first of them is row top of the picture.
func (e *Encoder) Encode(s *Strip, pixels []byte, top int) error {
	stride := e.img.stride()
	rows := len(pixels) / stride
	s.length, s.first, s.last = rows*(1+stride), top == 0, top+rows == e.img.Height
	s.deflated.Reset()
	if s.first {
		s.deflated.WriteString(zlibHeader)
	}
	if e.img.Content == Patches {
		var runs []byte
		runs, s.sum = appendRuns(s.deflated.AvailableBuffer(), pixels, stride, s.last)
		_, err := s.deflated.Write(runs)
		return err
	}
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
	s.sum = adler.Checksum(e.filtered)
	e.deflate.Reset(&s.deflated)
	if _, err := e.deflate.Write(e.filtered); err != nil {
		return err
	}
	if s.last {
		return e.deflate.Close()
	}
	return e.deflate.Flush()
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
