package scene

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/shell"
)

// ReadPolygon reads any file that a group's `polygon` may name, in the file's own coordinates. Each part is an
// outer ring and then its holes. crs is the one that the file names, if any.
func ReadPolygon(path string) (parts [][][][2]float64, crs string, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, "", input.Errorf("cannot read the polygon: %w", err)
	}
	d, err := readDrawing(path, false)
	if err != nil {
		return nil, "", input.Errorf("%w", err)
	} else if err := d.check(false, new(0)); err != nil {
		return nil, "", input.Errorf("%s: %w", path, err)
	}
	parts = make([][][][2]float64, len(d.parts))
	for i, rings := range d.parts {
		for _, ring := range rings {
			parts[i] = append(parts[i], ring)
		}
	}
	return parts, d.crs, nil
}

// readDrawing reads the polygons of a GeoJSON file, or its lines.
func readDrawing(path string, lines bool) (d drawing, err error) {
	file, err := os.Open(path)
	if err != nil {
		return d, fmt.Errorf("cannot read the file: %w; its path starts from the scene's folder", err)
	}
	defer file.Close()
	text, err := readOutlineText(file)
	switch {
	case err != nil:
		return d, fmt.Errorf("cannot read %s: %w", path, err)
	case len(text) > maxOutlineBytes:
		return d, fmt.Errorf("%s is over the limit of %d MiB; simplify it, as ogr2ogr -simplify does", path, maxOutlineBytes>>20)
	case !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return d, fmt.Errorf("%s is not GeoJSON; if it is another kind of vector file, convert it with: ogr2ogr -f GeoJSON %s %s",
			path, shell.Path(shell.UnusedName(path, ".geojson")), shell.Path(path))
	case countPositions(text) > maxVertices:
		return d, fmt.Errorf("%s has over %d vertices; simplify it, as ogr2ogr -simplify does", path, maxVertices)
	case bytes.Count(text, []byte("{")) > maxOutlineObjects:
		return d, fmt.Errorf("%s has over %d features and other JSON objects; dissolve them into fewer", path, maxOutlineObjects)
	}
	// The file is a collection of features, one feature, or a bare geometry.
	var top struct {
		geometry
		CRS      namedCRS
		Geometry geometry
		Features []struct{ Geometry geometry }
	}
	var found geometries
	if err = json.Unmarshal(text, &top); top.Type != "Feature" && top.Type != "FeatureCollection" {
		top.Geometry = top.geometry
	}
	err = cmp.Or(err, found.add(top.Geometry))
	for _, feature := range top.Features {
		err = cmp.Or(err, found.add(feature.Geometry))
	}
	if err != nil {
		return d, fmt.Errorf("%s is not whole, valid GeoJSON: %w; export it again", path, err)
	}
	if d.crs, d.parts = top.CRS.name(), found.polygons; lines && len(found.lines) > 0 {
		d.parts = [][]polygon.Line{found.lines}
	} else if lines {
		return d, fmt.Errorf("%s has no LineString; name a file of lines, or write `polygon` for an area", path)
	} else if len(found.polygons) == 0 {
		return d, fmt.Errorf("%s has no Polygon; export the area as polygons, not as lines or points", path)
	}
	return d, nil
}

// readOutlineText stops just past the limit.
func readOutlineText(file io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(input.WithoutBOM(file), maxOutlineBytes+1))
}

// countPositions counts the lists that begin with a number, in a small part of the time that decoding takes.
func countPositions(text []byte) (count int) {
	for list := range bytes.SplitSeq(text, []byte("[")) {
		if list = bytes.TrimLeft(list, " \t\r\n"); len(list) > 0 && (list[0] == '-' || '0' <= list[0] && list[0] <= '9') {
			count++
		}
	}
	return count
}
