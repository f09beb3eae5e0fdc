package pointfile

// 3D Systems (1988), "StereoLithography Interface Specification".

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/input"
)

func (c *cloud) readTextSTL(r io.Reader) (err error) {
	if c.hasMore("dfacet", maxTriangles) { // of endfacet, from the letter that is quickest to find
		return c.tooManyFaces()
	}
	l, ended := newLines(r, c.name, 0), false
	for words := [][]byte(nil); ; {
		if words, err = l.next(words); len(words) == 0 {
			break
		}
		ended = bytes.EqualFold(words[0], []byte("endsolid"))
		if bytes.EqualFold(words[0], []byte("vertex")) {
			if err := cmp.Or(c.addVertex(l, words[1:]), c.endTriangle()); err != nil {
				return err
			}
		}
	}
	if err == nil && !ended {
		return input.Errorf("%s is cut short: it does not end in endsolid; copy or export it again", c.name)
	}
	return err
}

// readBinarySTL holds a file to its count of triangles, which is all that marks it as STL.
func (c *cloud) readBinarySTL(src io.Reader) error {
	const headerBytes, triangleBytes, normalBytes = 84, 50, 12
	r := bufio.NewReaderSize(src, 64<<10)
	var record [headerBytes]byte
	_, err := io.ReadFull(r, record[:])
	count := binary.LittleEndian.Uint32(record[headerBytes-4:])
	if c.faces != nil && err == nil && count > maxTriangles {
		return c.tooManyFaces()
	}
	bad := 0 // the first triangle with a coordinate that is not finite, from 1
	for n := uint32(0); n < count && err == nil; n++ {
		_, err = io.ReadFull(r, record[:triangleBytes])
		for corner := 0; corner < 3 && err == nil; corner++ {
			var p [3]float64
			for axis := range p {
				p[axis] = float64(math.Float32frombits(binary.LittleEndian.Uint32(record[normalBytes+4*(3*corner+axis):])))
				if bad == 0 && !isFinite(p[axis]) {
					bad = int(n) + 1
				}
			}
			err = cmp.Or(c.add(p[0], p[1], p[2]), c.endTriangle())
		}
	}
	rest, _ := r.Peek(triangleBytes) // some programs pad the end
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), err == nil && len(rest) == triangleBytes:
		return input.Errorf("%s is neither text nor a whole binary STL file; copy it again, or export its points as .ply, .obj, .stl or .csv", c.name)
	case err == nil && bad > 0:
		return input.Errorf("%s, triangle %d: a coordinate is not finite; remove that triangle", c.name, bad)
	}
	return err
}
