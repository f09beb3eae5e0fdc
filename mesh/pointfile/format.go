package pointfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// tableExtensions are shared by many formats, so the content of such a file decides how it is read.
var tableExtensions = []string{"", ".xyz", ".csv", ".tsv", ".txt", ".pts", ".asc", ".dat", ".xyzn", ".xyzrgb"}

// How each text format starts.
var (
	plyStart   = regexp.MustCompile(`^(?i)ply\s+(format|comment)\s`)
	stlStart   = regexp.MustCompile(`^(?is)\s*solid\b.*\b(facet|endsolid)\b`)
	objStart   = regexp.MustCompile(`^(\s*(#|mtllib |usemtl |[ogs] )[^\r\n]*)*\s*v\s+[-+.\d]`)
	gridStart  = regexp.MustCompile(`^(?i)\s*((ncols|nrows|north:)\s+[-\d]|DSAA\s)`)
	otherStart = regexp.MustCompile(`^(\s*[CN]?OFF\s|# \.PCD|# vtk |LASF|PK\x03\x04|\x1f)`)
)

// read tells a file's format by its extension or, where that could mean several, by its start.
func (c *cloud) read(src io.Reader) error {
	const headBytes = 4 << 10
	r := bufio.NewReaderSize(input.WithoutBOM(src), headBytes)
	head, err := r.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return input.Errorf("cannot read %s: %w", c.name, err)
	}
	const remedy = "export the points as .ply, .obj, .stl, .xyz or .csv"
	extension := strings.ToLower(filepath.Ext(c.name))
	ambiguous := slices.Contains(tableExtensions, extension)
	isText := bytes.IndexByte(head, 0) < 0 // a binary STL file may start with "solid" too
	switch {
	case extension == ".ply", ambiguous && plyStart.Match(head):
		return c.readPLY(r)
	case extension == ".obj", ambiguous && objStart.Match(head):
		return c.readOBJ(r)
	case (extension == ".stl" || ambiguous) && isText && stlStart.Match(head):
		return c.readTextSTL(r)
	case extension == ".stl":
		return c.readBinarySTL(r)
	case !ambiguous:
		return input.Errorf("%s: cannot read points from a %s file; %s", c.name, extension, remedy)
	case gridStart.Match(head):
		return input.Errorf("%s is a grid of heights, not a list of points; %s", c.name, remedy)
	case otherStart.Match(head):
		return input.Errorf("%s is not a text table, whatever its name; %s", c.name, remedy)
	case !isText:
		return c.readBinarySTL(r)
	}
	return c.readTable(r)
}
