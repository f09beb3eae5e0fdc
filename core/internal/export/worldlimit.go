package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/internal/input"
)

const (
	// verticesPerRock times a format's mostRocks is the most vertices that all rocks may have.
	verticesPerRock = 250
	// A bed may have this many times the posts that it has by default.
	mostPostsOverDefault = 16
	// worldReach is how far from the origin the float32 of a bed's mesh is good to a millimetre.
	worldReach = 32768
	// shrink is the step by which a remedy is searched for.
	shrink = 0.9
)

// checkRocks refuses more rocks than the format's users can load, and names a window and a least size that they can.
func (f worldFormat) checkRocks(j *Job) error {
	if j.Whole == nil { // a merge, whose shards were checked
		return nil
	}
	ground := core.GroundOf(j.Scene.Grid(), j.Window).Intersect(j.Scene.Extent)
	// load is the share of the limits that some ground's rocks take up.
	load := func(ground core.Box, minSize float64) float64 {
		rocks, vertices := j.worldRocks(ground, minSize)
		return max(rocks, vertices/verticesPerRock) / f.mostRocks
	}
	if load(ground, j.MeshMinSize) <= 1 {
		return nil
	}
	const room = 0.95 // for a window that snaps outward
	minSize := max(j.MeshMinSize, 0.001)
	for load(ground, minSize) > room {
		minSize = roundUp(minSize / shrink)
	}
	window := fullestWindow(ground, j.Scene.Cell, func(b core.Box) float64 { return load(b, j.MeshMinSize) / room })
	rocks, vertices := j.worldRocks(ground, j.MeshMinSize)
	excess := fmt.Sprintf("about %s rocks, over the %s", count(rocks), count(f.mostRocks))
	if rocks <= f.mostRocks {
		excess = fmt.Sprintf("rocks of about %s vertices in all at this tolerance_m, over the %s", count(vertices), count(verticesPerRock*f.mostRocks))
	}
	return input.Errorf("%s would have %s that suit %s: use FieldOptions.Window %.12g,%.12g,%.12g,%.12g or FieldOptions.MeshMinSize %g",
		f.name, excess, f.user, window.XMin, window.YMin, window.XMax, window.YMax, minSize)
}

// fullestWindow shrinks some ground, to round numbers, until its load is at most 1. It keeps to where the load lies, since the
// middle of a field with a band may have no rocks at all.
func fullestWindow(ground core.Box, cell float64, load func(core.Box) float64) core.Box {
	const clearlyMore = 1.01 // or rounding would move the window of an even field
	window := ground
	x, y := ground.Centre()
	for half := max(ground.Width(), ground.Height()) / 2; load(window.Grow(cell)) > 1 && half > cell; {
		slack := half - float64(shrink*half)
		half -= slack
		loadAt := func(x, y float64) float64 { return load(core.Around(x, y, half).Intersect(ground)) }
		most := loadAt(x, y)
		for _, move := range [...][2]float64{{-slack, 0}, {slack, 0}, {0, -slack}, {0, slack}} {
			if moved := loadAt(x+move[0], y+move[1]); moved > clearlyMore*most {
				x, y, most = x+move[0], y+move[1], moved
			}
		}
		unit := math.Pow10(decade(half) - 1)
		round := func(v float64) float64 { return math.Round(v/unit) * unit }
		window = core.Box{XMin: round(x - half), YMin: round(y - half), XMax: round(x + half), YMax: round(y + half)}.Intersect(ground)
	}
	return window
}

// worldRocks estimates the rocks on some ground that are at least so long, and the vertices of their meshes.
func (j *Job) worldRocks(ground core.Box, minSize float64) (rocks, vertices float64) {
	groups := cmp.Or(j.Whole, j.Scene).Groups
	for i := range groups {
		g, models := &groups[i], j.modelsOf(i)
		for k := range g.Listed {
			if rock := &g.Listed[k]; ground.Contains(rock.X, rock.Y) && rock.Length >= float32(minSize) {
				model := models.InFormat(rock.FirstFormat).Of(rock.Shape)
				rocks, vertices = rocks+1, vertices+model.Vertices(float64(rock.Length), 0)
			}
		}
		if g.Listed != nil || minSize > g.DMax {
			continue
		}
		expected, model := place.Expect(g, ground).Rocks, models.Of(g.Shape)
		if minSize > g.DMin {
			rocks += float64(expected * place.ShareLonger(g, minSize))
		} else {
			rocks += expected
		}
		vertices += float64(expected * place.MeanOverLengths(g, verticesByLength(model, minSize, 0)))
	}
	return rocks, vertices
}

func (f worldFormat) checkBed(g *postGrid) error {
	j, most := g.job, mostPostsOverDefault*f.posts
	if posts := float64(g.count()); posts > most {
		return input.Errorf("%s would have a bed of %s heights, over the %s that suit %s: use a smaller FieldOptions.Window, or FieldOptions.BedMeshCell %g",
			f.name, count(posts), count(most), f.user, roundUp(float64(math.Sqrt(float64(j.Cells())/most)+2)*j.Scene.Cell))
	}
	edges := g.ground().Edges()
	for i := range edges {
		edges[i] = math.Abs(edges[i] - j.Origin[i%2])
	}
	if reach := slices.Max(edges[:]); reach >= worldReach {
		return input.Errorf("%s would reach %.0f m from its origin, where 32-bit numbers move a vertex by millimetres: use a FieldOptions.Window under %d m across", f.name, reach, 2*worldReach-2)
	}
	return nil
}

// roundUp gives a number of two digits that is not less than v.
func roundUp(v float64) float64 {
	exponent := decade(v) - 1
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.0fe%d", math.Ceil(v/math.Pow10(exponent)), exponent), 64)
	return rounded
}

func count(n float64) string { return humanize.Comma(int64(n)) }
