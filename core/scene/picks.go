package scene

import (
	"math"
	"os"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/table"
)

// Picks is a rock list that was read on its own, to be measured and not drawn.
type Picks struct {
	// Rocks have the file's own x and y. A length that it lacks is NaN, as any other value is.
	Rocks []Listed
	// Degrees says that x and y are longitude and latitude. If not, Unit is the metres in theirs, or 0 if the file does not say.
	Degrees bool
	Unit    float64
	CRS     string // that a GeoJSON file names
	// NamesShapes says that the rocks' shapes are the file's, and not a default.
	NamesShapes bool
	Labels      int // how many different ones there are

	Notes, Warnings []string
}

// ReadPicks reads any file that a group's `file` may name. It also takes a row without a length, and
// leaves out one without a place. crs, if not empty, is what the caller knows x and y to be in.
func ReadPicks(path, crs string) (*Picks, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, input.Errorf("cannot read the rock list: %w", err)
	}
	b, g := block{found: newFindings("")}, Group{File: path, Shape: core.Meshed, ShapeFile: "any"} // so that a rock may have any shape
	var unplaced, unsized int
	stated := g.readRows(b, maxListedRocks, false, func(b block, row *rockRow) {
		spec, lacksLength := &row.spec, row.lacksLength
		if spec.X == nil || spec.Y == nil {
			unplaced++
			return
		}
		if spec.Length == nil {
			spec.Length, lacksLength = new(lengthSpan.Min), true
		}
		if g.addRock(b, spec) && lacksLength {
			g.Listed[len(g.Listed)-1].Length = float32(math.NaN())
			unsized++
		}
	})
	if b.found.count > 0 {
		const mostShown = 5
		return nil, b.found.errAfter(nil, mostShown)
	}
	listed := len(g.Listed)
	p := &Picks{Rocks: withoutBlankPlaces(g.Listed), Unit: stated.x.Unit.Metres, CRS: stated.list.crs, NamesShapes: stated.list.Header().Has(table.Shape)}
	if unplaced += listed - len(p.Rocks); unplaced > 0 {
		b.warn("", "%s has rows with no x or y, or with 0 for both, which are left out (%d in all)", path, unplaced)
	}
	if unsized > 0 {
		b.note("", "%s has rows with no length, which count as rocks of unknown size (%d in all)", path, unsized)
	}
	labels := map[string]bool{}
	for _, t := range g.Traits {
		labels[t.Label] = true
	}
	p.Labels, p.Notes, p.Warnings = len(labels), b.found.notes, b.found.warnings
	if p.Degrees = stated.x.Unit == table.Degree; !p.Degrees && p.Unit == 0 && p.CRS+crs == "" && len(p.Rocks) > 1 && !stated.list.isOwnTable() && crowdAsMetres(p.Rocks) {
		if p.Degrees = stated.list.geoJSON; !p.Degrees { // which is in degrees by its standard
			return nil, input.Errorf("the places in %s look like longitude and latitude; name the columns lon and lat if they are, and x_m and y_m or x_km and y_km if not", path)
		}
	}
	return p, nil
}

// withoutBlankPlaces drops the rocks at (0, 0), as picking programs write a place that they lack, if the others lie far from there.
func withoutBlankPlaces(rocks []Listed) []Listed {
	blank := func(r Listed) bool { return r.X == 0 && r.Y == 0 }
	placed := slices.IndexFunc(rocks, func(r Listed) bool { return !blank(r) })
	if placed < 0 {
		return rocks
	}
	box := core.Around(rocks[placed].X, rocks[placed].Y, 0)
	for _, r := range rocks {
		if !blank(r) {
			box = box.Union(core.Around(r.X, r.Y, 0))
		}
	}
	if box.Grow(max(box.Width(), box.Height())).Contains(0, 0) {
		return rocks
	}
	return slices.DeleteFunc(rocks, blank)
}

// crowdAsMetres reports whether x and y could be degrees, and as metres would heap the rocks deeper than any pile.
func crowdAsMetres(rocks []Listed) bool {
	const deepest = 50 // layers
	box, squares := core.Around(rocks[0].X, rocks[0].Y, 0), 0.0
	for i := range rocks {
		if box = box.Union(core.Around(rocks[i].X, rocks[i].Y, 0)); rocks[i].Length > 0 {
			squares += float64(float64(rocks[i].Length) * float64(rocks[i].Length))
		}
	}
	return max(-box.XMin, box.XMax) <= 360 && max(-box.YMin, box.YMax) <= 180 && box.Area() > 0 && squares > deepest*box.Area()
}
