package pam

import (
	"encoding/xml"
	"fmt"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/raster"
)

// Suffix follows a raster's name in that of its metadata.
const Suffix = ".aux.xml"

// Georeference gives the text of an .aux.xml file that puts a picture's grid on the ground.
func Georeference(g raster.Grid, c geo.CRS) ([]byte, error) {
	code, srs := crs.Define(c)
	if code != 0 {
		srs = fmt.Sprint("EPSG:", code)
	}
	return xml.MarshalIndent(struct {
		XMLName      xml.Name `xml:"PAMDataset"`
		SRS          string   `xml:",omitempty"`
		GeoTransform string
	}{SRS: srs, GeoTransform: fmt.Sprintf("%g, %g, %g, %g, %g, %g", g.X, g.ColX, g.RowX, g.Y, g.ColY, g.RowY)}, "", "  ")
}
