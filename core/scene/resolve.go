package scene

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/geo"
)

func resolve(spec *Spec, opts Options, found *findings) (*Scene, error) {
	opts.Context = cmp.Or(opts.Context, context.Background())
	top := block{found: found}
	bottom, limits := top.in("bottom"), top.in("limits")
	s := &Scene{
		Seed:            *cmp.Or(opts.Seed, &spec.Seed),
		Cell:            top.number("cell_m", spec.Cell, 0.05, cellSpan),
		CRS:             resolveCRS(top, spec.CRS, spec.Bottom.Bed.File != ""),
		Contact:         choose(top, "contact", spec.Contact, Solid, []Contact{Solid, Overlap}),
		Tolerance:       top.number("tolerance_m", spec.Tolerance, defaultTolerance, span{1e-6, 10}),
		AutoTolerance:   spec.Tolerance == nil,
		ScatterersPerM2: top.number("scatterers_per_m2", spec.ScatterersPerM2, 200, span{0, 1e7}),
		Limits: Limits{
			WarnRocks: limits.whole("warn_rocks", spec.Limits.WarnRocks, 50_000_000, span{0, 1e15}),
			MaxRocks:  limits.whole("max_rocks", spec.Limits.MaxRocks, 200_000_000, span{0, 1e15}),
		},
		Sediment: bottom.sediment(spec.Bottom.Sediment, mediumSand),
		ZoneGrid: resolveZoneGrid(top, spec.ZoneGrid),
		Sonar:    spec.Sonar.resolve(top.in("sonar")),
		Dir:      opts.Dir,
	}
	switch {
	case opts.Cell == nil:
	case cellSpan.holds(*opts.Cell):
		s.Cell = *opts.Cell
	default:
		found.add(0, "", fmt.Sprintf("a cell size of %s is out of range; give metres %v", show(*opts.Cell), cellSpan))
	}
	s.Bed = s.resolveBed(bottom.in("bed"), &spec.Bottom.Bed)
	s.Patches = resolvePatches(bottom.in("patches"), spec.Bottom.Patches)
	survey := s.openBedFile(top, opts)
	defer survey.close()

	rocks, groups := bottom.in("rocks"), spec.Bottom.Rocks
	if len(groups) > maxGroups {
		rocks.fail("", "%d groups are over the limit of %d; one group can hold many zones or listed rocks", len(groups), maxGroups)
		groups = nil
	} else if !s.listsFit(rocks, groups) || !s.outlinesFit(rocks, groups) {
		groups = nil
	}
	in, drafts := newInputs(opts.Context, survey), make([]draft, len(groups))
	for i := range groups {
		s.Groups = append(s.Groups, s.resolveGroup(rocks.in(index(i)), &groups[i], i, in, &drafts[i]))
	}
	if s.resolveExtent(top, s.inMetres(top, spec.Extent, survey), survey) {
		s.guardGrid(top, survey)
		s.guardSurvey(opts.Context, top, survey)
		s.finishGroups(rocks, groups, drafts, in)
		s.warnOfSharedSeeds(rocks)
	}
	for i := range s.Groups {
		s.guardSize(rocks.in(index(i)), &s.Groups[i])
	}
	if total := s.ExpectedRocks(); total >= maxRocks && found.count == 0 {
		rocks.fail("", "about %s rocks in all are more than ids can number (%s); lower a density or split the extent", about(total), show(maxRocks))
	}
	if err := found.err(); err != nil {
		return nil, err
	}
	s.Notes, s.Warnings = found.notes, found.warnings
	return s, nil
}

func resolveCRS(top block, written string, bedIsFile bool) string {
	if _, err := strconv.Atoi(written); err == nil {
		written = "EPSG:" + written
	}
	crs, err := geo.ParseCRS(written)
	if err != nil {
		top.fail("crs", "%v", err)
	} else if crs.Unit != geo.Metre && !bedIsFile {
		top.fail("crs", "%v is in %v, but a generated bed is in metres; choose a CRS in metres, such as the site's UTM zone", crs, crs.Unit)
	}
	return crs.String()
}

// path finds a file that the scene names. Either kind of slash separates folders, so that a scene written
// on Windows runs anywhere.
func (s *Scene) path(written string) string {
	if written == "" {
		return ""
	}
	path := filepath.FromSlash(strings.ReplaceAll(written, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(s.Dir, path)
}
