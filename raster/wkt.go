package raster

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ParseWKT reads a CRS from well-known text: version 1 or 2, or Esri's form in a .prj file. It
// reports false if the text holds no map or geographic system.
func ParseWKT(text string) (CRS, HeightUnit, bool) {
	root := parseWKTTree(text)
	plane := root.find("PROJCS", "PROJCRS", "PROJECTEDCRS", "GEOGCS", "GEOGCRS", "GEOGRAPHICCRS", "GEODCRS", "LOCAL_CS", "ENGCRS")
	if plane == nil || len(plane.values) == 0 {
		return CRS{}, HeightUnit{}, false
	}
	crs := CRS{WKT: plane.text, Unit: LengthUnit(plane.unitSize())}
	switch {
	case strings.HasPrefix(plane.keyword, "GEO"):
		crs.Unit = AngleUnit(plane.unitSize())
	case crs.Unit == Metre && NamesWebMercator(plane.text):
		crs.Unit = WebMercator
	}
	if known := EPSG(plane.code()); known.Unit == crs.Unit {
		crs.EPSG = known.EPSG
	}
	var heights HeightUnit
	if vertical := root.find("VERTCS", "VERT_CS", "VERTCRS", "VERTICALCRS"); vertical != nil {
		heights = HeightUnit{LengthUnit(vertical.unitSize()), true}
	}
	return crs, heights, true
}

// LengthUnit is the unit that is so many metres long.
func LengthUnit(metres float64) Unit {
	for _, u := range []Unit{Metre, Foot, SurveyFoot} {
		if math.Abs(metres-u.Metres()) < 1e-7 {
			return u
		}
	}
	return OtherUnit
}

// AngleUnit is the unit that is so many radians wide.
func AngleUnit(radians float64) Unit {
	if math.Abs(radians-math.Pi/180) < 1e-8 {
		return Degree
	}
	return OtherUnit
}

// NamesWebMercator reports whether the description of a CRS has one of Web Mercator's many names.
func NamesWebMercator(text string) bool {
	return regexp.MustCompile(`(?i)(web|pseudo|google.maps.global).mercator|mercator.auxiliary.sphere|popular.visualisation`).MatchString(text)
}

// wktNode is KEYWORD[values and children].
type wktNode struct {
	keyword, text string
	values        []string
	children      []*wktNode
}

// parseWKTTree returns a nameless root over the text's complete nodes.
func parseWKTTree(text string) *wktNode {
	open, starts := []*wktNode{{}}, []int{0}
	for _, m := range regexp.MustCompile(`(\w+)\s*[\[(]|[\])]|"[^"]*"|[-+.\w]+`).FindAllStringSubmatchIndex(text, -1) {
		token, last := text[m[0]:m[1]], len(open)-1
		switch {
		case m[2] >= 0:
			open, starts = append(open, &wktNode{keyword: strings.ToUpper(text[m[2]:m[3]])}), append(starts, m[0])
		case token != "]" && token != ")":
			open[last].values = append(open[last].values, strings.Trim(token, `"`))
		case last > 0:
			open[last].text = text[starts[last]:m[1]]
			open[last-1].children = append(open[last-1].children, open[last])
			open, starts = open[:last], starts[:last]
		}
	}
	return open[0]
}

// child is the first child with one of the keywords, or nil.
func (n *wktNode) child(keywords ...string) *wktNode {
	for _, c := range n.children {
		if slices.Contains(keywords, c.keyword) {
			return c
		}
	}
	return nil
}

// find is child at any depth.
func (n *wktNode) find(keywords ...string) *wktNode {
	found := n.child(keywords...)
	for i := 0; found == nil && i < len(n.children); i++ {
		found = n.children[i].find(keywords...)
	}
	return found
}

// unitSize is in metres or radians, and 0 if the system states no unit.
func (n *wktNode) unitSize() float64 {
	if unit := n.child("UNIT", "LENGTHUNIT", "ANGLEUNIT"); unit != nil && len(unit.values) > 1 {
		size, _ := strconv.ParseFloat(unit.values[1], 64)
		return size
	}
	if axis := n.child("AXIS"); axis != nil {
		return axis.unitSize()
	}
	return 0
}

// code is the system's EPSG code, or 0. Esri's form has none, so its commonest names are known.
func (n *wktNode) code() int {
	if id := n.child("AUTHORITY", "ID"); id != nil && len(id.values) > 1 && strings.EqualFold(id.values[0], "EPSG") {
		crs, _ := ParseCRS("EPSG:" + id.values[1])
		return crs.EPSG
	}
	name := n.values[0]
	if utm := regexp.MustCompile(`^WGS_1984_UTM_Zone_([1-9]|[1-5]\d|60)([NS])$`).FindStringSubmatch(name); utm != nil {
		zone, _ := strconv.Atoi(utm[1])
		return map[string]int{"N": 32600, "S": 32700}[utm[2]] + zone
	}
	return map[string]int{"GCS_WGS_1984": 4326, "WGS_1984_Web_Mercator_Auxiliary_Sphere": 3857}[name]
}
