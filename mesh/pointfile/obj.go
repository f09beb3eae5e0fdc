package pointfile

import (
	"bytes"
	"io"
	"strconv"
)

func (c *cloud) readOBJ(r io.Reader) (err error) {
	if c.hasMore("\nf ", maxTriangles) {
		return c.tooManyFaces()
	} else if c.hasMore("\nv ", c.mostPoints()) {
		return c.tooMany()
	}
	l := newLines(r, c.name, 0)
	for words := [][]byte(nil); ; {
		if words, err = l.next(words); len(words) == 0 {
			return err
		}
		switch string(words[0]) {
		case "v", "V":
			err = c.addVertex(l, words[1:])
		case "f", "F":
			err = c.addOBJFace(l, words[1:])
		}
		if err != nil {
			return err
		}
	}
}

// addOBJFace takes corners as vertex/texture/normal. They count from 1, or back from the last vertex if negative.
func (c *cloud) addOBJFace(l *lines, words [][]byte) error {
	if c.faces == nil {
		return nil
	}
	for _, word := range words[:min(len(words), maxFaceCorners+1)] {
		vertex, _, _ := bytes.Cut(word, []byte("/"))
		index, err := strconv.ParseInt(string(vertex), 10, 64)
		if err != nil {
			return l.errorf("%.40q is not the number of a vertex; export the mesh again, with each face on one line", word)
		}
		if index < 0 {
			index += int64(len(c.points)) + 1
		}
		c.faces.addCorner(index - 1)
	}
	return c.endFace()
}
