package npy

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// Type is the type of a value, as NumPy spells it.
type Type string

// The types that clast writes.
const (
	Float32 Type = "<f4"
	Float64 Type = "<f8"
	Uint32  Type = "<u4"
)

// Field is one member of a record. Its name is an ASCII identifier.
type Field struct {
	Name string
	Type Type
}

// MatrixHeader starts a two-dimensional array.
func MatrixHeader(t Type, rows, cols int) []byte {
	return header(fmt.Sprintf("'%s'", t), fmt.Sprintf("(%d, %d)", rows, cols))
}

// RecordsHeader starts a list of records, whose fields follow each other without padding. Its
// length does not depend on count, so it can be written again once the count is known.
func RecordsHeader(fields []Field, count int64) []byte {
	members := make([]string, len(fields))
	for i, f := range fields {
		members[i] = fmt.Sprintf("('%s', '%s')", f.Name, f.Type)
	}
	return header("["+strings.Join(members, ", ")+"]", fmt.Sprintf("(%19d,)", count))
}

func header(descr, shape string) []byte {
	const (
		magic     = "\x93NUMPY\x01\x00"
		alignment = 64 // of the first value, which lets NumPy map the file
	)
	text := fmt.Sprintf("{'descr': %s, 'fortran_order': False, 'shape': %s, }", descr, shape)
	unpadded := len(magic) + 2 + len(text) + 1
	text += strings.Repeat(" ", -unpadded&(alignment-1)) + "\n"
	return append(binary.LittleEndian.AppendUint16([]byte(magic), uint16(len(text))), text...)
}
