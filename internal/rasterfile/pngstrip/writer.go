package pngstrip

import (
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"io"

	"github.com/clast-rocks/clast/internal/rasterfile/internal/adler"
)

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
	if w.Sum = adler.Join(w.Sum, s.sum, s.length); s.last {
		s.deflated.Write(binary.BigEndian.AppendUint32(nil, w.Sum))
	}
	if err := writeChunk(w.w, "IDAT", s.deflated.Bytes()); err != nil || !s.last {
		return err
	}
	return writeChunk(w.w, "IEND", nil)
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
