// Package fit finds a scene that makes look-alikes of a surveyed site.
//
// The ground, the sizes, the bodies and the pattern are estimated one by one, each as the simplest law
// that the picks do not refute. Every estimate is rounded to three digits, so that the scene is one that a
// person might have written. That also hides the last bits of gonum's arithmetic, which differ between processors.
package fit

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/clast-rocks/clast/core/internal/coverage"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/digits"
)

// Options say where a fit works.
type Options struct {
	// Dir is an empty folder for the files that the scene names, and Stem starts their names.
	Dir, Stem string
	Threads   int
}

// Site is a fitted scene, and one site that was drawn from it.
type Site struct {
	Spec scene.Spec
	// Files are those that it names in Options.Dir, and Remarks what its reader should know.
	Files, Remarks []string

	Ground       coverage.Ground
	Area         float64
	Picks, Drawn Sample
	// Expected is the pair correlation of the scene's clusters and patches, if it has any.
	Expected []Ring
	// Unsettled says that Drawn was not settled, though the scene's rocks are solid.
	Unsettled bool
}

// fitter holds what the steps of one fit share.
type fitter struct {
	Options
	Site
	survey *Survey
	ctx    context.Context

	even    [][2]float64 // an even scatter on the ground
	nearest float64      // the distance within which rocks keep each other away
	pattern pattern
	ofSizes []string // the remarks on the sizes that were written last
}

// Fit adds its notes and warnings to the survey's, and takes its picks.
func Fit(ctx context.Context, s *Survey, o Options) (*Site, error) {
	f := &fitter{Options: o, survey: s, ctx: ctx}
	f.Spec = scene.Spec{CRS: s.CRS, Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{{}}}}
	if err := f.fitPlaces(); err != nil {
		return nil, err
	}
	f.Expected = f.pattern.expected(f.Picks.Rings)
	piled := slices.ContainsFunc(f.Picks.Rocks, func(r scene.Listed) bool { return r.Pose > 0 })
	if layers := f.layers(); layers > 3 && !piled {
		s.warn("the rocks of %s cover their ground %.0f times over; unless they are a pile, state the unit in the column's name, as in length_cm", s.Name, layers)
	}
	if *f.Spec.Cell > f.Picks.Quartiles()[1]/3 {
		f.remark("cell_m is too coarse to show most rocks, since the extent is large. Use --cell and --window to see a part.")
	}
	bodies := fitBodies(f.Picks.Rocks, s.NamesShapes)
	if bodies.write(f.group()); bodies.unmeasured != nil {
		f.remark("The list gives no %s, or too few, so defaults stand in.", english.WordSeries(bodies.unmeasured, "or"))
	}
	lengths := fitLengths(f.Picks.Lengths)
	if err := f.finish(lengths); err != nil {
		return nil, err
	}
	if err := f.undoCrowding(lengths); err != nil {
		return nil, err
	}
	f.Remarks = append(f.Remarks, f.ofSizes...)
	f.Area = digits.Round(f.Area, 4)
	return &f.Site, nil
}

// finish gives the scene its sizes, draws it as clast field would, and measures that as the picks were.
func (f *fitter) finish(lengths sizes) (err error) {
	if f.ofSizes, err = f.writeSizes(lengths); err != nil {
		return err
	}
	// Settling takes long where many rocks pile, and changes nothing that is measured but the nearest pairs.
	const mostSettled, sparse = 50_000, 0.15
	count := f.Picks.Count
	f.Unsettled = count > mostSettled && f.layers()*f.pattern.peak(f.Ground.Box) > sparse
	drawn, err := f.draw(f.Spec, !f.Unsettled)
	if err != nil {
		return err
	}
	if f.Spec.Contact == "" && !f.mostArePlaced(drawn) {
		f.survey.note("as solid rocks, only %s of the %s find a place, so the scene lets them overlap", comma(drawn.Count), comma(count))
		f.Spec.Contact = scene.Overlap.String()
		return f.finish(lengths)
	}
	f.Drawn = drawn
	f.Drawn.Rings = f.ringsOf(drawn)
	return nil
}

func (f *fitter) mostArePlaced(drawn Sample) bool {
	const least = 0.95
	return float64(drawn.Count) >= least*float64(f.Picks.Count)
}

func (f *fitter) ringsOf(s Sample) []Ring {
	return correlate(placesOf(s.Rocks, sampleSize), f.even, f.nearest)
}

func (f *fitter) group() *scene.GroupSpec { return &f.Spec.Bottom.Rocks[0] }

func (f *fitter) remark(format string, args ...any) {
	f.Remarks = append(f.Remarks, fmt.Sprintf(format, args...))
}

// addFile writes a file for the scene to name, and gives the name.
func (f *fitter) addFile(suffix string, content []byte) (string, error) {
	name := f.Stem + suffix
	if !slices.Contains(f.Files, name) {
		f.Files = append(f.Files, name)
	}
	return name, os.WriteFile(filepath.Join(f.Dir, name), content, 0o666)
}

func (f *fitter) resolve(spec scene.Spec) (*scene.Scene, error) {
	s, err := scene.Resolve(spec, scene.Options{Dir: f.Dir, Context: f.ctx})
	if stopped := f.ctx.Err(); stopped != nil {
		return nil, stopped
	} else if err != nil {
		return nil, fmt.Errorf("the picks of %s make no valid scene; check the units of their places and sizes: %w", f.survey.Name, err)
	}
	return s, nil
}
