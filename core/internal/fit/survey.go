package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
)

// Survey is a list of picks in metres, and the ground that it covers if that is known.
type Survey struct {
	Name string // in messages
	// Picks are in an order that is random, but depends only on where they lie.
	Picks       []scene.Listed
	NamesShapes bool
	CRS         string // of the metres, or empty
	// Area is nil if it is to be found. AreaFile, if not empty, holds it as a scene can read it.
	Area     [][]polygon.Line
	AreaFile string

	Notes, Warnings []string
}

// Source says where a survey is to be read from. All but List may be empty.
type Source struct {
	List string
	CRS  string // of a list that names none
	// Polygon, which names a file, or BBox gives the surveyed ground in the list's coordinates.
	Polygon string
	BBox    *core.Box
}

// Read reads a survey.
func Read(source Source) (*Survey, error) {
	list, stated := source.List, source.CRS
	if b := source.BBox; b != nil && source.Polygon != "" {
		return nil, input.Errorf("FitOptions.Polygon and FitOptions.BBox both give the surveyed ground; leave one out")
	} else if b != nil && !isValid(*b) {
		return nil, input.Errorf("FitOptions.BBox is %g: give x_min, y_min, x_max and y_max, each minimum below its maximum, within ±%g", b.Edges(), limits.Coordinate)
	}
	if _, err := strconv.Atoi(stated); err == nil {
		stated = "EPSG:" + stated
	}
	system, err := geo.ParseCRS(stated)
	if err != nil {
		return nil, input.Errorf("FitOptions.CRS: %w", err)
	}
	var area [][][][2]float64
	var areaCRS string
	if source.Polygon != "" { // before the list, which can take seconds
		if area, areaCRS, err = scene.ReadPolygon(source.Polygon); err != nil {
			return nil, err
		}
	}
	picks, err := scene.ReadPicks(list, system.String())
	if err != nil {
		return nil, err
	}
	s := &Survey{Name: list, Picks: picks.Rocks, NamesShapes: picks.NamesShapes, Notes: picks.Notes, Warnings: picks.Warnings}
	if err := s.checkCount(); err != nil {
		return nil, err
	}
	if picks.Labels > 1 {
		s.note("%s has %d labels, and all their rocks are fitted as one group; to keep them apart, fit a list of each", list, picks.Labels)
	}
	s.tidy()
	from, err := s.frameOf(picks, system)
	if err != nil {
		return nil, err
	}
	for i := range s.Picks {
		r := &s.Picks[i]
		if r.X, r.Y, err = from.toMetres(r.X, r.Y); err != nil {
			return nil, input.Errorf("%s %w", list, err)
		}
	}
	if source.Polygon != "" {
		err = s.takeArea(source.Polygon, area, areaCRS, from)
	} else if b := source.BBox; b != nil {
		err = s.setArea("FitOptions.BBox", [][][][2]float64{{polygon.RingOf(*b)}}, from)
	}
	return s, err
}

// isValid reports whether a box could be a scene's extent.
func isValid(b core.Box) bool {
	all := core.Around(0, 0, limits.Coordinate)
	return b.Width() > 0 && b.Height() > 0 && all.Union(b) == all
}

func (s *Survey) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

func (s *Survey) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

func comma(n int) string { return humanize.Comma(int64(n)) }

func (s *Survey) sample() []scene.Listed { return s.Picks[:min(len(s.Picks), sampleSize)] }

// take measures the picks, and lets go of those beyond the sample.
func (s *Survey) take() Sample {
	taken := Sample{Count: len(s.Picks), Rocks: slices.Clone(s.sample()), Lengths: Measure(Length).Of(s.Picks)}
	s.Picks = nil
	return taken
}

func (s *Survey) box() core.Box {
	box := core.Around(s.Picks[0].X, s.Picks[0].Y, 0)
	for i := range s.Picks {
		box = box.Union(core.Around(s.Picks[i].X, s.Picks[i].Y, 0))
	}
	return box
}

// fewestPicks gives quartiles to about a fifth, and is the least from which an outline can be told.
const fewestPicks = 30

func (s *Survey) checkCount() error {
	sized := 0
	for i := range s.Picks {
		if s.Picks[i].Length > 0 {
			sized++
		}
	}
	if sized < fewestPicks {
		return input.Errorf("%s has too few picks to fit: %d with a place and a length, where it takes %d; pick more, or lay these very rocks in a scene with `file`", s.Name, sized, fewestPicks)
	}
	return nil
}

// tidy puts the picks in order, and reads their values as they were meant.
func (s *Survey) tidy() {
	// A list that was sorted otherwise then gives the same fit.
	slices.SortFunc(s.Picks, func(a, b scene.Listed) int {
		if a.X != b.X {
			return cmp.Compare(a.X, b.X)
		}
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.Length, b.Length))
	})
	shuffle(s.Picks)
	s.dropBlankHeadings()
	turned := 0
	for i := range s.Picks {
		if r := &s.Picks[i]; r.Width > r.Length { // as when they are measured along and across a track
			r.Length, r.Width, r.Heading = r.Width, r.Length, r.Heading+90
			turned++
		}
	}
	if turned > 0 {
		s.note("%s has rocks that are wider than long, whose width is taken for their length (%s in all)", s.Name, comma(turned))
	}
}

// dropBlankHeadings takes 0 for a gap, if far more rocks have it than any other heading.
func (s *Survey) dropBlankHeadings() {
	var byDegree [361]int
	zeros := 0
	for i := range s.Picks {
		if h := float64(s.Picks[i].Heading); h == 0 {
			zeros++
		} else if !math.IsNaN(h) {
			byDegree[int(math.Abs(h))]++
		}
	}
	if zeros <= 5+3*slices.Max(byDegree[:]) {
		return
	}
	for i := range s.Picks {
		if s.Picks[i].Heading == 0 {
			s.Picks[i].Heading = float32(math.NaN())
		}
	}
	s.note("%s has so many headings of exactly 0 that they are taken as not measured (%s in all)", s.Name, comma(zeros))
}
