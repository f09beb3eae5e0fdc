package crs

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/table"
)

// FromWKT reads well-known text: version 1 or 2, or Esri's form in a .prj file. It reports false if
// the text holds no map or geographic system.
func FromWKT(text string) (System, bool) {
	root := parseTree(text)
	plane := root.find("PROJCS", "PROJCRS", "PROJECTEDCRS", "GEOGCS", "GEOGCRS", "GEOGRAPHICCRS", "GEODCRS", "GEODETICCRS",
		"LOCAL_CS", "ENGCRS", "ENGINEERINGCRS")
	if plane == nil || len(plane.values) == 0 {
		return System{}, false
	}
	s := System{Horizontal: readHorizontal(plane)}
	var written strings.Builder
	withDatumShift(plane).write(&written)
	if !s.Geographic && namesWebMercator(written.String()) {
		s.Conversion.Method = webMercatorMethod
	}
	s.CRS = geo.CRS{Unit: s.unit(), WKT: written.String(), Vertical: readVertical(root, plane)}
	if coded := FromCode(cmp.Or(plane.code(), esriCode(plane.text(0)))); coded.CRS.EPSG != 0 && coded.CRS.Unit == s.CRS.Unit {
		s.CRS.EPSG = coded.CRS.EPSG
		s.Ellipsoid, s.Conversion = cmp.Or(s.Ellipsoid, coded.Ellipsoid), cmp.Or(s.Conversion, coded.Conversion)
	}
	return s, true
}

func readHorizontal(plane *node) epsg.Horizontal {
	h := epsg.Horizontal{Unit: plane.unitSize()}
	switch {
	case strings.EqualFold(plane.child("CS").text(0), "Cartesian") && strings.HasPrefix(plane.keyword, "GEO"):
		h.Unit = 0 // geocentric
	case strings.HasPrefix(plane.keyword, "GEO"):
		h.Geographic, h.Unit = true, toDegrees(h.Unit)
	default:
		h.Unit = exactLength(h.Unit)
		h.Conversion = readConversion(plane, h.Unit)
	}
	if e := plane.find("SPHEROID", "ELLIPSOID"); e != nil {
		h.Ellipsoid.Radius = e.number(1) * cmp.Or(e.unitSize(), 1)
		if inverse := e.number(2); inverse != 0 {
			h.Ellipsoid.Flattening = 1 / inverse
		}
	}
	return h
}

// toDegrees gives the size of a unit of angle. Files round the degree itself.
func toDegrees(radians float64) float64 {
	if math.Abs(radians-math.Pi/180) < 1e-8 {
		return 1
	}
	return radians * (180 / math.Pi)
}

// exactLength undoes the rounding of the usual units of length.
func exactLength(metres float64) float64 { return cmp.Or(geo.LengthUnit(metres).Metres(), metres) }

// readConversion reads a projection's parameters. In version 1 they have the units of the axes.
func readConversion(plane *node, metres float64) epsg.Conversion {
	holder := cmp.Or(plane.child("CONVERSION"), plane)
	c := epsg.Conversion{Method: holder.child("PROJECTION", "METHOD").text(0)}
	if c.Method == "Behrmann" {
		c.Parallel1 = 30 // which Esri may leave out
	}
	for _, p := range holder.all("PARAMETER") {
		length := p.number(1) * cmp.Or(p.unitSize(), metres)
		angle := p.number(1) * toDegrees(cmp.Or(p.unitSize(), plane.child("GEOGCS").unitSize(), math.Pi/180))
		switch name := plainName(p.text(0)); name {
		case "latitudeoforigin", "latitudeofnaturalorigin", "latitudeoffalseorigin", "latitudeofcenter", "latitudeofprojectioncentre":
			c.Latitude = angle
		case "centralmeridian", "longitudeoforigin", "longitudeofnaturalorigin", "longitudeoffalseorigin", "longitudeofcenter", "longitudeofprojectioncentre":
			c.Longitude = angle
		case "standardparallel1", "latitudeof1ststandardparallel", "latitudeofstandardparallel":
			c.Parallel1 = angle
		case "standardparallel2", "latitudeof2ndstandardparallel":
			c.Parallel2 = angle
		case "scalefactor", "scalefactoratnaturalorigin":
			c.Scale = p.number(1)
		case "falseeasting", "eastingatfalseorigin", "eastingatprojectioncentre":
			c.FalseEasting = length
		case "falsenorthing", "northingatfalseorigin", "northingatprojectioncentre":
			c.FalseNorthing = length
		}
	}
	return c
}

// withDatumShift gives a horizontal system inside any BOUNDCRS that holds it, without its vertical part.
func withDatumShift(plane *node) *node {
	for source := plane.parent; source != nil; source = source.parent {
		if source.keyword == "SOURCECRS" && source.parent.keyword == "BOUNDCRS" {
			bound := *source.parent
			bound.children = slices.Clone(bound.children)
			bound.children[slices.Index(bound.children, source)] = &node{keyword: source.keyword, children: []*node{plane}}
			return &bound
		}
	}
	return plane
}

// HasDatumShift reports whether a CRS carries its own way to WGS 84, which its code alone would lose.
func HasDatumShift(c geo.CRS) bool {
	root := parseTree(c.WKT)
	if shift := root.find("TOWGS84"); shift != nil {
		return slices.ContainsFunc(shift.values, func(v string) bool { return strings.Trim(v, "-+0.") != "" })
	}
	return root.find("BOUNDCRS") != nil || root.find("EXTENSION").text(0) == "PROJ4_GRIDS" || keySetOf(c.GeoKeys)[keyToWGS84].Doubles != nil
}

// readVertical reads a vertical system, or else the third axis of a horizontal one.
func readVertical(root, plane *node) geo.Vertical {
	system := root.find("VERTCS", "VERT_CS", "VERTCRS", "VERTICALCRS")
	if system == nil {
		if axes := plane.all("AXIS"); len(axes) == 3 {
			return geo.Vertical{Metres: exactLength(axes[2].unitSize()), Depths: strings.EqualFold(axes[2].text(1), "down")}
		}
		return geo.Vertical{}
	}
	datum := system.child("VDATUM", "VERT_DATUM", "VERTICALDATUM", "VRF", "ENSEMBLE", "DATUM")
	v := geo.Vertical{
		EPSG: system.code(), Name: system.text(0), Datum: datum.code(), DatumName: datum.text(0), Metres: exactLength(system.unitSize()),
		Depths: strings.EqualFold(system.child("AXIS").text(1), "down") || table.ReadLabel(system.text(0)).Depth,
	}
	for _, p := range system.all("PARAMETER") {
		v.Depths = v.Depths || plainName(p.text(0)) == "direction" && p.number(1) < 0
	}
	if coded, ok := epsg.FindVertical(v.EPSG); ok {
		v.Depths = v.Depths || coded.Down
	}
	return v
}

// unitSize is in metres or radians, and 0 if the node states no unit.
func (n *node) unitSize() float64 {
	if unit := n.child("UNIT", "LENGTHUNIT", "ANGLEUNIT"); unit != nil {
		return unit.number(1)
	}
	if axis := n.child("AXIS"); axis != nil {
		return axis.unitSize()
	}
	return 0
}

// code is the node's EPSG code, or 0.
func (n *node) code() int {
	id := n.child("AUTHORITY", "ID")
	c, _ := geo.ParseCRS(id.text(0) + ":" + id.text(1))
	return c.EPSG
}

// esriCode knows the commonest names in Esri's form, which has no codes.
func esriCode(name string) int {
	if utm := regexp.MustCompile(`^WGS_1984_UTM_Zone_([1-9]|[1-5]\d|60)([NS])$`).FindStringSubmatch(name); utm != nil {
		zone, _ := strconv.Atoi(utm[1])
		return map[string]int{"N": 32600, "S": 32700}[utm[2]] + zone
	}
	return map[string]int{"GCS_WGS_1984": 4326, "WGS_1984_Web_Mercator_Auxiliary_Sphere": 3857}[name]
}
