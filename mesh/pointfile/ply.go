package pointfile

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/clast-rocks/clast/internal/input"
)

// plyRecords reads the next record of an element and gives its coordinates, if it has any.
type plyRecords func(*plyElement) ([3]float64, error)

func (c *cloud) readPLY(src io.Reader) error {
	r := bufio.NewReaderSize(src, 64<<10)
	var h plyHeader
	if err := h.read(r); err != nil {
		return input.Errorf("%s is not a sound PLY file: %w; export it again", c.name, err)
	}
	vertices := slices.IndexFunc(h.elements, func(e plyElement) bool { return e.hasCoordinates() })
	if vertices < 0 {
		return input.Errorf("%s has no vertex element with x, y and z: export it again with its points", c.name)
	}
	if h.elements[vertices].count > int64(c.mostPoints()) {
		return c.tooMany()
	}
	if c.faces != nil && slices.ContainsFunc(h.elements, func(e plyElement) bool { return e.name == "face" && e.count > maxTriangles }) {
		return c.tooManyFaces()
	}
	next := c.binaryRecords(r, h.order)
	if h.order == nil {
		next = c.textRecords(newLines(r, c.name, h.lines))
	}
	// Reading on past the vertices shows up a file that was cut, or damaged by a transfer as text.
	for i := range h.elements {
		e := &h.elements[i]
		for n := int64(0); n < e.count && len(e.properties) > 0; n++ {
			p, err := next(e)
			if errors.Is(err, io.EOF) {
				return input.Errorf("%s is cut short: it ends in %s %d of %d; copy or export it again", c.name, e.name, n+1, e.count)
			} else if err != nil {
				return err
			}
			if i == vertices {
				if err := c.add(p[0], p[1], p[2]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *cloud) binaryRecords(r *bufio.Reader, order binary.ByteOrder) plyRecords {
	read := func(t plyType) (float64, error) {
		b, err := r.Peek(t.size)
		if err != nil {
			return 0, err
		}
		v := t.decode(b, order)
		_, err = r.Discard(t.size)
		return v, err
	}
	return func(e *plyElement) (p [3]float64, err error) {
		for _, property := range e.properties {
			length := 1.0
			if property.length.size > 0 {
				if length, err = read(property.length); err == nil && !(length >= 0 && length <= math.MaxInt32) {
					err = input.Errorf("%s is damaged: a list has the length %g; export it again", c.name, length)
				}
			}
			switch {
			case err != nil:
			case property.corners && c.faces != nil:
				for range min(int(length), maxFaceCorners+1) {
					index, failed := read(property.value)
					c.faces.addCorner(int64(index))
					err = cmp.Or(err, failed)
				}
				err = cmp.Or(err, c.endFace())
			case property.axis < 0:
				_, err = r.Discard(int(length) * property.value.size)
			default:
				if p[property.axis], err = read(property.value); !isFinite(p[property.axis]) {
					err = input.Errorf("%s, vertex %d: "+notFinite, c.name, len(c.points)+1, p[property.axis])
				}
			}
			if err != nil {
				return p, err
			}
		}
		return p, nil
	}
}

func (c *cloud) textRecords(l *lines) plyRecords {
	var words [][]byte
	return func(e *plyElement) (p [3]float64, err error) {
		if words, err = l.next(words); err != nil {
			return p, err
		} else if len(words) == 0 {
			return p, io.EOF
		}
		at := 0
		for _, property := range e.properties {
			if at < len(words) && property.axis >= 0 {
				if p[property.axis], err = l.coordinate(words[at]); err != nil {
					return p, err
				}
			} else if at < len(words) && property.length.size > 0 {
				length, err := strconv.ParseUint(string(words[at]), 10, 31)
				if err != nil {
					return p, l.errorf("%.40q is not the length of a list; check the counts in the header", words[at])
				}
				if property.corners && c.faces != nil {
					if err := c.addPLYFace(l, words[at+1:min(at+1+int(length), len(words))]); err != nil {
						return p, err
					}
				}
				at += int(length)
			}
			at++
		}
		if at != len(words) {
			return p, l.errorf("this %s has %d values and should have %d; check the counts and properties in the header", e.name, len(words), at)
		}
		return p, nil
	}
}

func (c *cloud) addPLYFace(l *lines, words [][]byte) error {
	for _, word := range words[:min(len(words), maxFaceCorners+1)] {
		index, err := strconv.ParseInt(string(word), 10, 64)
		if err != nil {
			return l.errorf("%.40q is not the number of a vertex; export the mesh again", word)
		}
		c.faces.addCorner(index)
	}
	return c.endFace()
}
