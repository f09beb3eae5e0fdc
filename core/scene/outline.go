package scene

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/geo"
)

var errTooManyVertices = fmt.Errorf("it takes the scene past %d vertices; simplify it, as ogr2ogr -simplify does", maxVertices)

// outlineKey names a polygon's file, or a path's with its width.
type outlineKey struct {
	path  string
	width float64
}

// resolveOutline reads a polygon or, if it has a width, a path. It gives no shape after a mistake.
func (s *Scene) resolveOutline(b block, spec *OutlineSpec, width float64, in *inputs) (Outline, *polygon.Shape) {
	o, key := Outline{File: s.path(spec.File), Width: width}, outlineKey{s.path(spec.File), width}
	if shape, ok := in.outlines[key]; ok || !b.sound("") {
		return o, shape
	}
	for i := range spec.Points {
		if !b.sound(index(i)) {
			return o, nil
		}
	}
	var err error
	drawing := drawing{parts: [][]polygon.Line{{slices.Clone(spec.Points)}}}
	if o.File != "" {
		drawing, err = readDrawing(o.File, width > 0)
	}
	if err == nil {
		err = drawing.check(width > 0, &in.vertices)
	}
	if err == nil {
		err = s.placeDrawing(b, &drawing, o.File, in.survey)
	}
	if err != nil {
		b.fail("", "%v", err)
		return o, nil
	}
	var shape *polygon.Shape
	if width > 0 {
		shape = polygon.NewPath(drawing.parts[0], width)
	} else {
		shape = polygon.New(drawing.parts)
	}
	if o.File == "" {
		o.Points = drawing.parts[0][0]
	} else {
		in.outlines[key] = shape
	}
	return o, shape
}

// drawing is polygons, each an outer ring and its holes, or else one part whose lines are paths.
type drawing struct {
	parts  [][]polygon.Line
	crs    string // that a file names
	bounds core.Box
}

// check adds the drawing's vertices to a count, and finds its bounds.
func (d *drawing) check(isPath bool, vertices *int) error {
	least, what, first := 3, "polygon", true
	if isPath {
		least, what = 2, "path"
	}
	for _, part := range d.parts {
		for _, line := range part {
			if *vertices += len(line); *vertices > maxVertices {
				return errTooManyVertices
			} else if len(line) < least {
				return fmt.Errorf("found a %s of %d points; give at least %d, each as [x, y]", what, len(line), least)
			}
			for _, p := range line {
				if !coordinateSpan.holds(p[0]) || !coordinateSpan.holds(p[1]) {
					return fmt.Errorf("[%s, %s] is out of range; give coordinates %v", show(p[0]), show(p[1]), coordinateSpan)
				}
				if first {
					d.bounds, first = core.Around(p[0], p[1], 0), false
				}
				d.bounds = d.bounds.Union(core.Around(p[0], p[1], 0))
			}
		}
	}
	if !isPath && min(d.bounds.Width(), d.bounds.Height()) == 0 {
		return errors.New("its points lie on one line; give the corners of an area")
	}
	return nil
}

// placeDrawing brings a drawing into the scene's metres, from the coordinates of a bed that has others.
func (s *Scene) placeDrawing(b block, d *drawing, file string, survey *bedFile) error {
	if survey == nil && s.Bed.File != "" {
		return nil // the bed's own mistake has been reported
	}
	hasOwnCRS, bedInDegrees := survey.hasOwnCoordinates(), survey.isInDegrees()
	shift := 0.0
	if bedInDegrees {
		shift = nearestTurn(d.bounds.XMin, survey.ToCRS.X) - d.bounds.XMin
	}
	meets := func(box core.Box) bool {
		return d.bounds.Touches(core.Box{XMin: box.XMin - shift, YMin: box.YMin, XMax: box.XMax - shift, YMax: box.YMax})
	}
	switch stated, err := geo.ParseCRS(d.crs); {
	case bedInDegrees && d.crs == wgs84, hasOwnCRS && d.crs != "" && d.crs == s.CRS:
	case d.crs != "" && s.CRS != "" && d.crs != s.CRS, d.crs != "" && (err != nil || stated.Unit != geo.Metre):
		return fmt.Errorf("%s is in %s, %s", file, shorten(d.crs), s.reprojectionOf(file, d.crs))
	case hasOwnCRS && meets(survey.boxInCRS()) && (file != "" && bedInDegrees || !d.bounds.Touches(survey.Extent)):
	case file != "" && d.crs == "" && d.looksLikeDegrees(s.CRS != "", survey):
		return fmt.Errorf("%s looks like longitude and latitude, %s", file, s.reprojectionOf(file, wgs84))
	default:
		return nil
	}
	for _, part := range d.parts {
		for _, line := range part {
			for i, p := range line {
				line[i][0], line[i][1] = survey.ToCRS.ScenePoint(p[0]+shift, p[1])
			}
		}
	}
	b.note("", "its points are read in the bed's own coordinates")
	return nil
}

// looksLikeDegrees reports whether a drawing could be in degrees, and makes no sense in metres: it misses
// the bed, or is a speck, or lies where no projected CRS has its ground.
func (d *drawing) looksLikeDegrees(hasCRS bool, survey *bedFile) bool {
	box, size := d.bounds, max(d.bounds.Width(), d.bounds.Height())
	switch {
	case max(-box.XMin, box.XMax) > 360 || max(-box.YMin, box.YMax) > 90:
		return false
	case survey != nil:
		return !box.Touches(survey.Extent)
	}
	return size < 5 && hasCRS || size < 0.2 && max(math.Abs(box.XMin), math.Abs(box.YMin)) > 3
}
