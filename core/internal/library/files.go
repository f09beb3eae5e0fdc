package library

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/remesh"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

const (
	// minThickness is the least extent, over the greatest, that float32 rocks can be made from.
	minThickness = 1e-3
	// mostInAll bounds the vertices of a library's finest levels together, and so its memory to about 100 MB.
	mostInAll = 768 * 1024
	// errorsPerTolerance turns a simplifier's rms error into about the furthest that the surface has moved.
	errorsPerTolerance = 3
	// leastLikeness is the rock, in tolerances, that a mesh's finest level must be fine enough for, if finer ones run through themselves.
	leastLikeness = 50
)

// Load makes a form of each of some mesh files. The notes say what was mended, and what looks like a mistake.
func Load(ctx context.Context, paths []string, stance Stance) (l *Library, notes []string, err error) {
	l = &Library{WidthRatio: core.Range{Min: math.Inf(1)}, HeightRatio: core.Range{Min: math.Inf(1)}}
	widen := func(r *core.Range, to float64) { r.Min, r.Max = min(r.Min, to), max(r.Max, to) }
	for _, path := range paths {
		points, corners, err := pointfile.LoadMesh(ctx, path)
		if err != nil {
			return nil, nil, err
		}
		form, remarks, err := newForm(ctx, points, corners, stance, mostInAll/len(paths))
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		} else if err != nil {
			return nil, nil, input.Errorf("%s cannot be a body: %w", path, err)
		}
		widen(&l.WidthRatio, form.WidthRatio)
		widen(&l.HeightRatio, form.HeightRatio)
		if l.Forms = append(l.Forms, form); remarks != nil {
			notes = append(notes, fmt.Sprintf("%s: %s", path, strings.Join(remarks, ", ")))
		}
	}
	return l, notes, nil
}

func newForm(ctx context.Context, points [][3]float64, corners []uint32, stance Stance, mostVertices int) (f Form, remarks []string, err error) {
	if stance.YUp {
		for i, p := range points {
			points[i] = [3]float64{p[0], -p[2], p[1]}
		}
	}
	s, remarks, err := remesh.Mend(toUnitSize(points, corners), corners)
	if err != nil {
		return f, nil, err
	}
	if stance.Upright && !stance.YUp && seemsYUp(s) {
		remarks = append(remarks, "its flat base faces along −y, so it stands on its side (if y is up in the file, write up_axis: y)")
	}
	moments := s.Moments()
	frame := frameOf(s, moments, stance.Upright)
	half := frame.Half
	size := max(half.X, half.Z)
	if !(min(half.Y, half.Z) > minThickness*size && moments.Volume() > minThickness*half.X*half.Y*half.Z) {
		return f, nil, errors.New("it is flat, or encloses next to nothing; give a mesh of the whole solid")
	}
	for i, p := range s.Points {
		s.Points[i] = frame.Local(p).Scale(0.5 / size)
	}
	f = Form{WidthRatio: half.Y / half.X, HeightRatio: half.Z / half.Y}
	f.levels, err = simplifiedLevels(ctx, remesh.NewSimplifier(s), mostVertices)
	return f, remarks, err
}

// toUnitSize moves and scales points, in place, so that those in use lie in the cube from −1 to 1, whatever their unit and place.
func toUnitSize(points [][3]float64, used []uint32) []space.Vec {
	lo, hi := space.Of(points[used[0]]), space.Of(points[used[0]])
	for _, v := range used {
		lo, hi = lo.Min(space.Of(points[v])), hi.Max(space.Of(points[v]))
	}
	middle, half := lo.Scale(0.5).Add(hi.Scale(0.5)), hi.Scale(0.5).Sub(lo.Scale(0.5))
	scale := 1 / max(half.X, half.Y, half.Z, 1e-300)
	scaled := mem.View[space.Vec](points)
	for i, p := range scaled {
		scaled[i] = p.Sub(middle).Scale(scale)
	}
	return scaled
}

// simplifiedLevels takes a surface of size 1, and leaves out the levels that run through themselves.
func simplifiedLevels(ctx context.Context, simplifier *remesh.Simplifier, mostVertices int) (levels []level, err error) {
	finerCrosses, last := false, 0
	for _, vertices := range slices.Backward(levelVertices[:]) {
		if vertices > mostVertices {
			continue
		}
		if simplifier.Reduce(vertices); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if simplifier.Points() > 2*levelVertices[len(levelVertices)-1] {
			return nil, errors.New("it has too many tunnels or folds to be simplified; remesh it in a mesh editor, or give it as shape_file to use its hull")
		}
		if simplifier.Points() == last {
			continue
		}
		last = simplifier.Points()
		s, upTo := simplifier.Surface(), float32(min(1/(errorsPerTolerance*simplifier.Error()), math.MaxFloat32))
		if s.CrossesItself() || !(s.Moments().Volume() > 0) {
			finerCrosses = true
		} else if len(levels) > 0 || !finerCrosses || upTo >= leastLikeness {
			mesh := polyhedron.New(s)
			levels = append(levels, level{upTo, last, func() *polyhedron.Polyhedron { return mesh }})
		}
	}
	if len(levels) == 0 {
		return nil, errors.New("its surface runs through itself; remesh it in a mesh editor, or give it as shape_file to use its hull")
	}
	slices.Reverse(levels)
	return levels, nil
}
