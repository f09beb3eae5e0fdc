package geotiff

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

// auxFile is the .aux.xml file in which GDAL and ArcGIS keep what they did not write into a TIFF.
// Both let it override the TIFF.
type auxFile struct {
	SRS, GeoTransform string
	Bands             []bandNotes `xml:"PAMRasterBand"`
}

// bandNotes is what GDAL knows of a band beyond the TIFF standard.
type bandNotes struct {
	Number                               string `xml:"band,attr"`
	NoDataValue, Scale, Offset, UnitType string
}

func readAux(text string) (s auxFile, err error) {
	if text != "" && !parseXML(text, &s) {
		return s, input.Errorf("the .aux.xml file beside it is damaged: remove that file")
	}
	return s, nil
}

func (s auxFile) firstBand() bandNotes {
	for _, b := range s.Bands {
		if b.Number == "1" {
			return b
		}
	}
	return bandNotes{}
}

// place moves a grid to where the file puts it, if it does.
func (s auxFile) place(f *fields, g *raster.Grid) bool {
	terms := strings.Split(s.GeoTransform, ",")
	if len(terms) != 6 {
		return false
	}
	for i, term := range []*float64{&g.X, &g.ColX, &g.RowX, &g.Y, &g.ColY, &g.RowY} {
		*term = parseNumber(f, terms[i])
	}
	return true
}

// placeByWorldFile moves a grid to where an Esri world file puts it, if the text is one. Such a file
// gives the centre of the first cell, not its corner.
func placeByWorldFile(f *fields, text string, g *raster.Grid) bool {
	terms := strings.Fields(text)
	if len(terms) < 6 {
		return false
	}
	for i, term := range []*float64{&g.ColX, &g.ColY, &g.RowX, &g.RowY, &g.X, &g.Y} {
		*term = parseNumber(f, terms[i])
	}
	g.X, g.Y = g.World(-0.5, -0.5)
	return true
}

// parseNumber reads a number that GDAL wrote as text, on any platform and in any locale.
func parseNumber(f *fields, text string) float64 {
	text = strings.ToLower(strings.TrimSpace(text))
	if strings.Contains(text, "nan") || strings.Contains(text, "#") { // as in -1.#IND
		return math.NaN()
	}
	v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil && !math.IsInf(v, 0) {
		f.fail(damaged(fmt.Sprintf("%.40q should be a number", text)))
	}
	return v
}

// readMetadata reads the first band's notes from GDAL's own tags.
func readMetadata(f *fields) bandNotes {
	var metadata struct {
		Item []struct {
			Role   string `xml:"role,attr"`
			Sample string `xml:"sample,attr"`
			Value  string `xml:",chardata"`
		}
	}
	if text := f.text(tagGDALMetadata); strings.Contains(text, "role=") && !parseXML(text, &metadata) {
		f.fail(damaged("its GDAL metadata is not XML"))
	}
	roles := map[string]string{}
	for _, item := range metadata.Item {
		if item.Sample == "0" {
			roles[strings.ToLower(item.Role)] = item.Value
		}
	}
	return bandNotes{NoDataValue: f.text(tagGDALNodata), Scale: roles["scale"], Offset: roles["offset"], UnitType: roles["unittype"]}
}

// parseXML passes over text in other encodings, which GDAL stores as it comes.
func parseXML(text string, into any) bool {
	return xml.Unmarshal([]byte(strings.ToValidUTF8(text, "?")), into) == nil
}

func namedUnit(name string) raster.HeightUnit {
	unit := raster.OtherUnit
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", "unknown":
		return raster.HeightUnit{}
	case "m", "metre", "metres", "meter", "meters":
		unit = raster.Metre
	case "ft", "foot", "feet":
		unit = raster.Foot
	case "us survey foot", "us-ft", "ftus", "foot_us":
		unit = raster.SurveyFoot
	}
	return raster.HeightUnit{Unit: unit, Stated: true}
}
