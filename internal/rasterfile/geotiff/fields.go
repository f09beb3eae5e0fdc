package geotiff

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// tiff is a file being read.
type tiff struct {
	io.ReaderAt
	size      int64
	bigEndian bool
	dialect   dialect
}

func damaged(what string) error {
	return input.Errorf("it is cut short or damaged (%s): copy or export it again", what)
}

// Recognise reports whether a file starts as a TIFF does.
func Recognise(file io.ReaderAt, size int64) bool {
	_, _, err := openTIFF(file, size)
	return err == nil
}

// openTIFF reads the header, and says where the first directory is.
func openTIFF(file io.ReaderAt, size int64) (*tiff, int64, error) {
	var header [headerSize]byte
	if _, err := file.ReadAt(header[:], 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, 0, err
	}
	d, ok := map[string]dialect{"II*\x00": classic, "MM\x00*": classic, "II+\x00": big, "MM\x00+": big}[string(header[:4])]
	if !ok {
		return nil, 0, input.Errorf("it is not a TIFF file")
	}
	t := &tiff{file, size, header[0] == 'M', d}
	return t, t.integer(header[d.word:][:d.word]), nil
}

// integer decodes an unsigned value of 1 to 8 bytes. One too large for any file is capped.
func (t *tiff) integer(b []byte) int64 { return int64(min(t.bits(b), 1<<56)) }

func (t *tiff) bits(b []byte) uint64 {
	var word [8]byte
	copy(word[:], b)
	if t.bigEndian {
		slices.Reverse(word[:len(b)])
	}
	return binary.LittleEndian.Uint64(word[:])
}

// read returns bytes that must lie within the file.
func (t *tiff) read(s span) ([]byte, error) {
	if s.end() > t.size {
		return nil, damaged("a directory points past its end")
	}
	data := make([]byte, s.size)
	_, err := io.ReadFull(io.NewSectionReader(t, s.at, s.size), data)
	return data, err
}

// fields is an image's directory. Its getters keep the first error in err, to be checked once.
type fields struct {
	*tiff
	entries map[uint16]entry
	err     error
}

func valueSize(kind uint16) int64 {
	return map[uint16]int64{typeByte: 1, typeText: 1, typeShort: 2, typeLong: 4, typeDouble: 8, typeLong8: 8}[kind]
}

// readDirectory also says where the next directory is, or 0.
func (t *tiff) readDirectory(at int64) (f *fields, next int64, err error) {
	d := t.dialect
	tally, err := t.read(span{at, int64(d.tally)})
	if err != nil {
		return nil, 0, err
	}
	count := t.integer(tally)
	if count > 4096 {
		return nil, 0, damaged("a directory is too long")
	}
	data, err := t.read(span{at + int64(d.tally), count*int64(d.entrySize()) + int64(d.word)})
	if err != nil {
		return nil, 0, err
	}
	f = &fields{tiff: t, entries: map[uint16]entry{}}
	for i := range int(count) {
		raw := data[i*d.entrySize():][:d.entrySize()]
		e := entry{tag: uint16(t.bits(raw[:2])), kind: uint16(t.bits(raw[2:4])), count: t.integer(raw[4:][:d.word])}
		e.at = t.integer(raw[4+d.word:])
		if e.count*valueSize(e.kind) <= int64(d.word) {
			e.at = at + int64(d.tally+i*d.entrySize()+4+d.word)
		}
		f.entries[e.tag] = e
	}
	return f, t.integer(data[len(data)-d.word:]), nil
}

// integersAt reads n of an entry's values from the given one.
func (t *tiff) integersAt(e entry, first, n int64) ([]int64, error) {
	size := valueSize(e.kind)
	if size == 0 || first+n > e.count {
		return nil, damaged("a tag lacks some of its values")
	}
	data, err := t.read(span{e.at + first*size, n * size})
	if err != nil {
		return nil, err
	}
	values := make([]int64, n)
	for i := range values {
		values[i] = t.integer(data[int64(i)*size:][:size])
	}
	return values, nil
}

// maxValues bounds what is read of a tag other than the tables of blocks.
const maxValues = 1 << 20

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *fields) integers(tag uint16) []int64 {
	e, ok := f.entries[tag]
	if !ok {
		return nil
	}
	values, err := f.integersAt(e, 0, min(e.count, maxValues))
	f.fail(err)
	return values
}

// first is a tag's first value, or the default if it has none.
func (f *fields) first(tag uint16, absent int) int {
	if values := f.integers(tag); len(values) > 0 {
		return int(values[0])
	}
	return absent
}

// raw gives the bytes of a tag that is of the given type.
func (f *fields) raw(tag, kind uint16) []byte {
	e, ok := f.entries[tag]
	if !ok {
		return nil
	}
	if e.kind != kind || e.count > maxValues {
		f.fail(damaged("a tag has the wrong type or length"))
		return nil
	}
	data, err := f.read(span{e.at, e.count * valueSize(kind)})
	f.fail(err)
	return data
}

func (f *fields) doubles(tag uint16) (values []float64) {
	for b := range slices.Chunk(f.raw(tag, typeDouble), 8) {
		values = append(values, math.Float64frombits(f.bits(b)))
	}
	return values
}

func (f *fields) text(tag uint16) string {
	return strings.TrimRight(string(f.raw(tag, typeText)), "\x00")
}
