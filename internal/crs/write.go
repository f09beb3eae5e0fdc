package crs

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/geo"
)

// longestCitation is the most of a CRS in well-known text that GDAL reads from a GeoTIFF.
const longestCitation = 2399

// Keys gives the GeoTIFF keys of a CRS in rising order, or nil if it is not defined. A vertical part
// becomes heights in metres over the same datum.
func Keys(c geo.CRS) []geo.GeoKey {
	k, vertical := keySetOf(c.GeoKeys), upward(c.Vertical)
	hasDatum := vertical != geo.Vertical{}
	switch {
	case c.GeoKeys != nil:
	case c.WKT != "" && (c.EPSG == 0 || HasDatumShift(c)):
		text := wktPrefix + c.WKT
		// GDAL reads nothing of a compound system that has heights over an ellipsoid.
		_, listed := epsg.FindVertical(vertical.EPSG)
		if compound := wktPrefix + compoundWKT(c.WKT, vertical); hasDatum && (listed || vertical.EPSG == 0) && len(compound) <= longestCitation {
			text = compound
		}
		k.setShort(keyModel, userDefined)
		k[keyProjectedName] = geo.GeoKey{ID: keyProjectedName, Text: text}
	case c.EPSG == 0:
		return nil
	case c.Unit == geo.Degree || FromCode(c.EPSG).Geographic:
		k.setShort(keyModel, modelGeographic)
		k.setShort(keyGeodeticCRS, c.EPSG)
	default:
		k.setShort(keyModel, modelProjected)
		k.setShort(keyProjectedCRS, c.EPSG)
	}
	k.setShort(KeyRasterType, pixelIsArea)
	if hasDatum {
		k.setShort(KeyVerticalCRS, cmp.Or(vertical.EPSG, userDefined))
	}
	if hasDatum && vertical.EPSG == 0 {
		k[keyVerticalName] = geo.GeoKey{ID: keyVerticalName, Text: vertical.Name}
		k.setShort(keyVerticalDatum, cmp.Or(vertical.Datum, userDefined))
		k.setShort(keyVerticalUnit, unitMetre)
	}
	return k.sorted()
}

// upward turns a vertical system into heights in metres over the same datum. It gives the zero value
// if no datum is stated.
func upward(v geo.Vertical) geo.Vertical {
	if v.EPSG == 0 && v.Datum == 0 && v.Name == "" {
		return geo.Vertical{}
	}
	if coded, ok := epsg.FindVertical(v.EPSG); ok {
		v.Datum = coded.Datum
		if coded.Down || coded.Metres != 1 {
			v.EPSG = coded.Upward
		}
	}
	if v.Depths || v.Metres != 1 || v.Name == "" {
		name := regexp.MustCompile(`(?i)[ _]*(depths?|height|\(.*\))`).ReplaceAllString(cmp.Or(v.DatumName, v.Name), "")
		v.Name = strings.TrimSpace(name + " height")
	}
	v.Metres, v.Depths = 1, false
	return v
}

// compoundWKT joins a horizontal system and heights in metres, in the same version of well-known text.
func compoundWKT(horizontal string, v geo.Vertical) string {
	form, id := `COMPOUNDCRS["",%s,VERTCRS["%s",VDATUM["%s"%s],CS[vertical,1],AXIS["H",up,LENGTHUNIT["metre",1]]%s]]`, `,ID["EPSG",%d]`
	if keyword, _, _ := strings.Cut(horizontal, "["); strings.HasSuffix(keyword, "CS") {
		form, id = `COMPD_CS["",%s,VERT_CS["%s",VERT_DATUM["%s",2005%s],UNIT["metre",1],AXIS["Up",UP]%s]]`, `,AUTHORITY["EPSG","%d"]`
	}
	cite := func(code int) string {
		if code == 0 {
			return ""
		}
		return fmt.Sprintf(id, code)
	}
	plain := strings.NewReplacer(`"`, "'").Replace
	return fmt.Sprintf(form, horizontal, plain(v.Name), plain(cmp.Or(v.DatumName, "unknown")), cite(v.Datum), cite(v.EPSG))
}
