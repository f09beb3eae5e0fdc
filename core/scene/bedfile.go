package scene

import (
	"cmp"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/geo"
)

// bedFile is the survey that a scene names, while the scene is resolved.
type bedFile struct {
	survey.Description
	open *survey.Survey // nil if Options described the file
}

// openBedFile reads the header of the bed's file and takes its CRS. It gives nil if there is no file,
// or none that can be read.
func (s *Scene) openBedFile(top block, opts Options) *bedFile {
	bed := top.in("bottom.bed")
	if s.Bed.File == "" || !bed.sound("z_scale", "positive_down") {
		return nil
	}
	file := &bedFile{}
	if opts.described != nil {
		file.Description = *opts.described
	} else {
		open, err := survey.Open(opts.Context, survey.Spec{File: s.Bed.File, PositiveDown: s.Bed.PositiveDown, ZScale: s.Bed.ZScale}, s.CRS)
		if err != nil {
			bed.fail("file", "%v", err)
			return nil
		}
		file.Description, file.open = open.Description, open
	}
	if _, ok := bed.box("file", file.Extent.Edges()); !ok {
		file.close()
		return nil
	}
	for _, note := range file.Notes {
		bed.note("file", "%s", note)
	}
	for _, warning := range file.Warnings {
		bed.warn("file", "%s", warning)
	}
	s.CRS, s.Bed.PositiveDown = cmp.Or(s.CRS, file.CRS.String()), cmp.Or(s.Bed.PositiveDown, file.PositiveDown)
	return file
}

// hasOwnCoordinates reports whether there is a file, and its x and y are other than the scene's metres.
func (f *bedFile) hasOwnCoordinates() bool {
	return f != nil && f.ToCRS != geo.Identity() && f.ToCRS != geo.Transform{}
}

func (f *bedFile) isInDegrees() bool { return f != nil && f.CRS.Unit == geo.Degree }

func (f *bedFile) close() {
	if f != nil && f.open != nil {
		_ = f.open.Close() // the file was only read
	}
}

// inMetres converts the scene's boxes, if its extent or a group's bbox is in the coordinates of a bed
// file that has others than the scene's. Such a box would otherwise miss the bed.
func (s *Scene) inMetres(top block, extent *[4]float64, survey *bedFile) *[4]float64 {
	if !survey.hasOwnCoordinates() {
		return extent
	}
	converted := false
	convert := func(box core.Box) core.Box {
		var metres core.Box
		metres.XMin, metres.YMin = survey.ToCRS.ScenePoint(box.XMin, box.YMin)
		metres.XMax, metres.YMax = survey.ToCRS.ScenePoint(box.XMax, box.YMax)
		if overlap(box, survey.Extent) || !overlap(metres, survey.Extent) {
			return box
		}
		converted = true
		return metres
	}
	if extent != nil {
		extent = new(convert(boxOf(*extent)).Edges())
	}
	for i := range s.Groups {
		for _, boxes := range [][]core.Box{s.Groups[i].Region, s.Groups[i].Exclude} {
			for j := range boxes {
				boxes[j] = convert(boxes[j])
			}
		}
	}
	if converted {
		top.in("bottom.bed").note("file", "boxes in the file's own coordinates are converted to the scene's metres, which start at its south-west corner")
	}
	return extent
}

// boxInCRS is the ground that a bed covers, in its own coordinates.
func (f *bedFile) boxInCRS() (box core.Box) {
	box.XMin, box.YMin = f.ToCRS.Point(f.Extent.XMin, f.Extent.YMin)
	box.XMax, box.YMax = f.ToCRS.Point(f.Extent.XMax, f.Extent.YMax)
	return box
}

// nearestTurn gives a longitude as a bed counts it: from −180 to 180, or from 0 to 360.
func nearestTurn(longitude, near float64) float64 {
	return longitude + float64(360*math.Round((near-longitude)/360))
}
