package scene

// Butler and others (2016), "The GeoJSON format", RFC 7946. The member "crs" is from the format of 2008,
// and GDAL and QGIS still write it.

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/table"
)

const (
	maxProperties   = 1000 // different names, in one GeoJSON file
	maxFeatureBytes = 1 << 20
)

// pointFeatures turns GeoJSON into the rows of a table, a feature at a time, which takes a small part
// of the memory that the decoded file would.
type pointFeatures struct {
	source      io.LimitedReader // ends where one feature, which the decoder holds whole, is too long
	json        *json.Decoder
	rows        *csv.Writer
	properties  []string // in the order of their columns
	count, room int
	crs         string
}

// openGeoJSON reads a collection of at most room points, and gives their number.
func openGeoJSON(src io.Reader, path string, room int) (rockList, int, error) {
	var text bytes.Buffer
	p := pointFeatures{source: io.LimitedReader{R: src, N: maxFeatureBytes}, rows: csv.NewWriter(&text), room: room}
	p.json = json.NewDecoder(&p.source)
	err := p.readCollection()
	if err != nil && p.source.N == 0 {
		err = fmt.Errorf("has over %d MiB in one piece at feature %d; give each rock as a Point of its own", maxFeatureBytes>>20, p.count+1)
	} else if _, bad := errors.AsType[*json.SyntaxError](err); bad || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("is not whole, valid GeoJSON after feature %d: %w; export it again", p.count, err)
	}
	if err != nil {
		return rockList{}, 0, fmt.Errorf("%s %w", path, err)
	}
	if p.rows.Flush(); p.count == 0 {
		p.properties = []string{"length"} // an empty list lacks nothing
	}
	return rockList{Reader: table.NewFeatureReader(&text, path, p.properties), path: path, geoJSON: true, crs: p.crs}, p.count, nil
}

func (p *pointFeatures) readCollection() error {
	if _, err := p.json.Token(); err != nil {
		return err
	}
	isCollection := false
	for p.json.More() {
		p.source.N = maxFeatureBytes
		key, err := p.json.Token()
		switch {
		case err != nil:
		case key == "features":
			isCollection, err = true, p.readFeatures()
		case key == "crs":
			err = p.readCRS()
		default:
			err = p.json.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if _, err := p.json.Token(); err != nil {
		return err
	}
	if !isCollection || p.json.More() {
		return errors.New("is not one GeoJSON FeatureCollection; export the points as GeoJSON or CSV")
	}
	return nil
}

var epsgName = regexp.MustCompile(`(?i)EPSG[:/].*?(\d+)$`)

// namedCRS is the member "crs" of a file.
type namedCRS struct{ Properties struct{ Name string } }

// name is "EPSG:n", if it can be.
func (c namedCRS) name() string {
	if code := epsgName.FindStringSubmatch(c.Properties.Name); code != nil {
		return "EPSG:" + code[1]
	} else if strings.HasSuffix(c.Properties.Name, "CRS84") {
		return wgs84
	}
	return c.Properties.Name
}

func (p *pointFeatures) readCRS() error {
	var crs namedCRS
	if err := p.json.Decode(&crs); err != nil {
		return fmt.Errorf("has a crs that is not understood: %w", err)
	}
	p.crs = crs.name()
	return nil
}

func (p *pointFeatures) readFeatures() error {
	if open, err := p.json.Token(); err != nil {
		return err
	} else if open != json.Delim('[') {
		return errors.New("has features that are not a list; export it again")
	}
	for p.json.More() {
		if p.count == p.room {
			return errListTooLong
		}
		p.source.N = maxFeatureBytes
		var f feature
		if err := p.json.Decode(&f); err != nil {
			return fmt.Errorf("has a fault in feature %d: %w", p.count+1, err)
		}
		p.count++
		if err := p.add(&f); err != nil {
			return err
		}
	}
	_, err := p.json.Token()
	return err
}

type feature struct {
	Geometry   geometry
	Properties map[string]any
}

func (p *pointFeatures) add(f *feature) error {
	points, ok := f.Geometry.points()
	if !ok || len(points) > 1 {
		return fmt.Errorf("has something other than one point as feature %d; give each rock as a Point at its centre", p.count)
	}
	for _, name := range slices.Sorted(maps.Keys(f.Properties)) {
		if !slices.Contains(p.properties, name) {
			if p.properties = append(p.properties, name); len(p.properties) > maxProperties {
				return fmt.Errorf("has over %d different properties; export only those that describe the rocks", maxProperties)
			}
		}
	}
	row := []string{"NA", "NA"}
	for _, point := range points {
		row[0], row[1] = strconv.FormatFloat(point[0], 'g', -1, 64), strconv.FormatFloat(point[1], 'g', -1, 64)
	}
	for _, name := range p.properties {
		switch value := f.Properties[name].(type) {
		case nil:
			row = append(row, "")
		case float64:
			row = append(row, strconv.FormatFloat(value, 'f', -1, 64))
		default:
			row = append(row, strings.Join(strings.Fields(fmt.Sprint(value)), " ")) // on one line
		}
	}
	return p.rows.Write(row)
}
