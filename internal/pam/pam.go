// Package pam reads and writes what GDAL knows of a raster beyond the raster's own format: its persistent auxiliary
// metadata, which it keeps in an .aux.xml file or in a tag of a TIFF. ArcGIS writes the same files.
package pam

import (
	"cmp"
	"encoding/xml"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/table"
)

// Dataset is the metadata of a raster and of its first band. Numbers are as written.
type Dataset struct {
	SRS, GeoTransform string
	Items             []Item
	Band              Band
}

// Band is the metadata of one band.
type Band struct {
	Number                                            string `xml:"band,attr"`
	Description, NoDataValue, Scale, Offset, UnitType string
	Items                                             []Item `xml:"Metadata>MDI"`
}

// Item is a named piece of text.
type Item struct {
	Key   string `xml:"key,attr"`
	Value string `xml:",chardata"`
}

// ParseFile reads the text of an .aux.xml file, which may be empty.
func ParseFile(text string) (Dataset, error) {
	var file struct {
		SRS, GeoTransform string
		Items             []Item `xml:"Metadata>MDI"`
		EsriSRS           string `xml:"Metadata>GeodataXform>SpatialReference>WKT"`
		Bands             []Band `xml:"PAMRasterBand"`
	}
	if text != "" && !parseXML(text, &file) {
		return Dataset{}, input.Errorf("the .aux.xml file beside it is damaged: remove that file")
	}
	d := Dataset{SRS: cmp.Or(file.SRS, file.EsriSRS), GeoTransform: file.GeoTransform, Items: file.Items}
	if first := slices.IndexFunc(file.Bands, func(b Band) bool { return b.Number == "1" }); first >= 0 {
		d.Band = file.Bands[first]
	}
	return d, nil
}

// ParseTag reads the text of a TIFF's GDAL_METADATA tag, and reports whether it is XML.
func ParseTag(text string) (d Dataset, ok bool) {
	var tag struct {
		Item []struct {
			Name   string `xml:"name,attr"`
			Role   string `xml:"role,attr"`
			Sample string `xml:"sample,attr"`
			Value  string `xml:",chardata"`
		}
	}
	ok = parseXML(text, &tag)
	roles := map[string]*string{"description": &d.Band.Description, "scale": &d.Band.Scale, "offset": &d.Band.Offset, "unittype": &d.Band.UnitType}
	for _, item := range tag.Item {
		switch field := roles[strings.ToLower(item.Role)]; {
		case item.Sample == "":
			d.Items = append(d.Items, Item{item.Name, item.Value})
		case item.Sample != "0":
		case field != nil:
			*field = item.Value
		default:
			d.Band.Items = append(d.Band.Items, Item{item.Name, item.Value})
		}
	}
	return d, ok
}

// parseXML passes over text in other encodings, which GDAL stores as it comes.
func parseXML(text string, into any) bool {
	return xml.Unmarshal([]byte(strings.ToValidUTF8(text, "?")), into) == nil
}

// Over gives d, with another's metadata where d has none.
func (d Dataset) Over(under Dataset) Dataset {
	a, b := d.Band, under.Band
	d.Items = slices.Concat(d.Items, under.Items)
	d.Band = Band{
		Description: cmp.Or(a.Description, b.Description), NoDataValue: cmp.Or(a.NoDataValue, b.NoDataValue),
		Scale: cmp.Or(a.Scale, b.Scale), Offset: cmp.Or(a.Offset, b.Offset), UnitType: cmp.Or(a.UnitType, b.UnitType),
		Items: slices.Concat(a.Items, b.Items),
	}
	return d
}

// Number reads a number that GDAL wrote as text, on any platform and in any locale. Empty text gives
// the default.
func Number(text string, absent float64) (float64, error) {
	switch text = strings.ToLower(strings.TrimSpace(text)); {
	case text == "":
		return absent, nil
	case strings.Contains(text, "nan") || strings.Contains(text, "#"): // as in -1.#IND
		return math.NaN(), nil
	}
	v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil && !math.IsInf(v, 0) {
		return v, input.Errorf("its metadata is damaged (%.40q should be a number): export it again", text)
	}
	return v, nil
}

// Values says what the first band holds. A scale and an offset that the metadata lacks are those given.
func (d Dataset) Values(scale, offset float64) (v rasterfile.Values, err error) {
	if v.Scale, err = Number(d.Band.Scale, scale); err != nil {
		return v, err
	}
	if v.Offset, err = Number(d.Band.Offset, offset); err != nil {
		return v, err
	}
	if sum := v.Scale + v.Offset; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return v, input.Errorf("its metadata is damaged (its scale or offset is not a number): export it again")
	}
	// The items are NetCDF's attributes, which outlast a conversion.
	for _, name := range []string{d.Band.Description, find(d.Band.Items, "standard_name"), find(d.Band.Items, "long_name"), find(d.Band.Items, "NETCDF_VARNAME")} {
		label := table.ReadLabel(name)
		v.Depths, v.Metres = v.Depths || label.Depth, cmp.Or(v.Metres, label.Unit.Metres)
	}
	for _, unit := range []string{d.Band.UnitType, find(d.Band.Items, "units"), find(d.Items, "z_units")} {
		if unit = strings.TrimSpace(unit); !slices.Contains([]string{"", "unknown", "unspecified"}, strings.ToLower(unit)) {
			metres, depth := table.LengthNamed(unit)
			if v.Metres, v.Depths = metres, v.Depths || depth; metres == 0 {
				v.UnknownUnit = unit
			}
			break
		}
	}
	if positive := cmp.Or(find(d.Band.Items, "positive"), find(d.Items, "positive")); positive != "" {
		v.Depths = strings.EqualFold(positive, "down")
	}
	return v, nil
}

// Axes says whether x and y were longitude and latitude in the NetCDF file that the raster came from.
func (d Dataset) Axes() rasterfile.Axes {
	return rasterfile.Axes{Degrees: slices.ContainsFunc(d.Items, func(item Item) bool {
		variable, attribute, _ := strings.Cut(strings.ToLower(item.Key), "#")
		return slices.Contains([]string{"x", "lon", "longitude"}, variable) && attribute == "units" && strings.HasPrefix(item.Value, "degree")
	})}
}

func find(items []Item, key string) string {
	for _, item := range items {
		if strings.EqualFold(item.Key, key) {
			return item.Value
		}
	}
	return ""
}
