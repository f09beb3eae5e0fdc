package pointfile

// Turk (1994), "The PLY polygon file format".

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const maxHeaderLines = 10000

// plyType is a type of number: 'i', 'u' or 'f', and its size in bytes. The zero value is no type.
type plyType struct {
	kind byte
	size int
}

func parseType(name string) (plyType, error) {
	names := []string{"char", "int8", "uchar", "uint8", "short", "int16", "ushort", "uint16", "int", "int32", "uint", "uint32", "float", "float32", "double", "float64"}
	types := []plyType{{'i', 1}, {'u', 1}, {'i', 2}, {'u', 2}, {'i', 4}, {'u', 4}, {'f', 4}, {'f', 8}}
	if i := slices.Index(names, name); i >= 0 {
		return types[i/2], nil
	}
	return plyType{}, fmt.Errorf("%.40q is not a type of PLY", name)
}

func (t plyType) decode(b []byte, order binary.ByteOrder) float64 {
	var bits uint64
	switch t.size {
	case 1:
		bits = uint64(b[0])
	case 2:
		bits = uint64(order.Uint16(b))
	case 4:
		bits = uint64(order.Uint32(b))
	default:
		return math.Float64frombits(order.Uint64(b))
	}
	switch t.kind {
	case 'f':
		return float64(math.Float32frombits(uint32(bits)))
	case 'i':
		unused := 64 - 8*t.size
		return float64(int64(bits) << unused >> unused)
	}
	return float64(bits)
}

type plyProperty struct {
	value   plyType
	length  plyType // set for a list
	axis    int     // which coordinate of a vertex it is, or -1
	corners bool    // it lists the vertices of a face
}

type plyElement struct {
	name       string
	count      int64
	properties []plyProperty
}

type plyHeader struct {
	order    binary.ByteOrder // nil for text
	elements []plyElement
	lines    int
}

func (h *plyHeader) read(r *bufio.Reader) error {
	for h.lines < maxHeaderLines {
		line, err := r.ReadSlice('\n')
		h.lines++
		words := strings.Fields(strings.ToLower(string(line)))
		switch {
		case h.lines == 1 && !slices.Equal(words, []string{"ply"}):
			return errors.New(`it does not start with the line "ply"`)
		case slices.Equal(words, []string{"end_header"}):
			return nil
		case err != nil:
			return errors.New("its header has no end")
		case h.lines > 1 && len(words) > 0:
			if err := h.declare(words[0], words[1:]); err != nil {
				return fmt.Errorf("on line %d, %w", h.lines, err)
			}
		}
	}
	return fmt.Errorf("its header has over %d lines", maxHeaderLines)
}

func (h *plyHeader) declare(keyword string, words []string) error {
	switch {
	case keyword == "comment" || keyword == "obj_info":
	case keyword == "format" && len(words) == 2 && words[0] == "ascii":
	case keyword == "format" && len(words) == 2 && words[0] == "binary_little_endian":
		h.order = binary.LittleEndian
	case keyword == "format" && len(words) == 2 && words[0] == "binary_big_endian":
		h.order = binary.BigEndian
	case keyword == "element" && len(words) == 2:
		count, err := strconv.ParseUint(words[1], 10, 63)
		if err != nil {
			return fmt.Errorf("%.40q is not a count", words[1])
		}
		h.elements = append(h.elements, plyElement{name: words[0], count: int64(count)})
	case keyword == "property" && len(h.elements) > 0 && (len(words) == 2 || len(words) == 4 && words[0] == "list"):
		return h.elements[len(h.elements)-1].declare(words)
	default:
		return fmt.Errorf("%.60q is not understood", keyword+" "+strings.Join(words, " "))
	}
	return nil
}

func (e *plyElement) declare(words []string) (err error) {
	p := plyProperty{axis: -1}
	if p.value, err = parseType(words[len(words)-2]); err != nil {
		return err
	}
	if len(words) > 2 {
		p.length, err = parseType(words[1])
		p.corners = e.name == "face" && (words[3] == "vertex_indices" || words[3] == "vertex_index")
	} else if e.name == "vertex" {
		p.axis = slices.Index([]string{"x", "y", "z"}, words[1])
	}
	e.properties = append(e.properties, p)
	return err
}

func (e *plyElement) hasCoordinates() bool {
	found := 0
	for _, p := range e.properties {
		if p.axis >= 0 {
			found |= 1 << p.axis
		}
	}
	return found == 0b111
}
