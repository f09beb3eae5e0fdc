package geotiff

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// dialect holds what differs between classic TIFF and BigTIFF.
type dialect struct {
	magic      string // the header, up to the offset of the first directory
	word       int    // bytes of an offset, of a count of values, and of an entry's own value
	tally      int    // bytes of a directory's count of entries
	offsetType uint16
}

var (
	classic = dialect{magic: "II\x2a\x00", word: 4, tally: 2, offsetType: typeLong}
	big     = dialect{magic: "II\x2b\x00\x08\x00\x00\x00", word: 8, tally: 8, offsetType: typeLong8}
)

func (d dialect) entrySize() int { return 4 + 2*d.word }

func (d dialect) appendWord(dst []byte, v int64) []byte {
	return binary.LittleEndian.AppendUint64(dst, uint64(v))[:len(dst)+d.word]
}

// align rounds an offset up so that any value may start there.
func align(at int64) int64 { return (at + 7) &^ 7 }

// entry is a tag with its values, which are either in data or at an offset in the file.
type entry struct {
	tag, kind uint16
	count     int64
	data      []byte
	at        int64
}

func shortEntry(tag uint16, values ...uint16) entry {
	e := entry{tag: tag, kind: typeShort, count: int64(len(values))}
	for _, v := range values {
		e.data = binary.LittleEndian.AppendUint16(e.data, v)
	}
	return e
}

func longEntry(tag uint16, value int) entry {
	return entry{tag: tag, kind: typeLong, count: 1, data: binary.LittleEndian.AppendUint32(nil, uint32(value))}
}

func doubleEntry(tag uint16, values ...float64) entry {
	e := entry{tag: tag, kind: typeDouble, count: int64(len(values))}
	for _, v := range values {
		e.data = binary.LittleEndian.AppendUint64(e.data, math.Float64bits(v))
	}
	return e
}

func textEntry(tag uint16, text string) entry {
	return entry{tag: tag, kind: typeText, count: int64(len(text) + 1), data: append([]byte(text), 0)}
}

// directory encodes the directory that starts at the given offset, followed by the values too long
// for their entries. If it is chained, another directory comes straight after.
func (d dialect) directory(entries []entry, at int64, chained bool) []byte {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.tag, b.tag) })
	size := d.tally + len(entries)*d.entrySize() + d.word
	out := binary.LittleEndian.AppendUint64(nil, uint64(len(entries)))[:d.tally]
	var values []byte
	end := func() int64 {
		unaligned := at + int64(size+len(values))
		values = append(values, make([]byte, align(unaligned)-unaligned)...)
		return align(unaligned)
	}
	for _, e := range entries {
		out = binary.LittleEndian.AppendUint16(out, e.tag)
		out = binary.LittleEndian.AppendUint16(out, e.kind)
		out = d.appendWord(out, e.count)
		switch {
		case e.data == nil:
			out = d.appendWord(out, e.at)
		case len(e.data) <= d.word:
			out = append(append(out, e.data...), make([]byte, d.word-len(e.data))...)
		default:
			out = d.appendWord(out, end())
			values = append(values, e.data...)
		}
	}
	var next int64
	if chained {
		next = end()
	}
	return append(d.appendWord(out, next), values...)
}
