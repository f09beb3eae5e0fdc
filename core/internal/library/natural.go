package library

import (
	"iter"
	"math"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/remesh"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

const naturalForms = 256

// naturals last as long as the program, since every scene has the same.
var naturals = [...]func() *Library{
	core.Broken:    sync.OnceValue(broken.library),
	core.Weathered: sync.OnceValue(weathered.library),
	core.Worn:      sync.OnceValue(worn.library),
}

// Natural gives the library of a built-in shape, or nil if the shape has none.
func Natural(shape core.Shape) *Library {
	if int(shape) >= len(naturals) || naturals[shape] == nil {
		return nil
	}
	return naturals[shape]()
}

// naturalUpTo is the longest rock, in tolerances, for which so many vertices are enough.
func naturalUpTo(vertices int) float32 { return float32(vertices) / 1.2 }

// NaturalLevels yields the vertices of each level of a natural body, and the longest rock, in tolerances, that has it.
func NaturalLevels() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for k, vertices := range levelVertices {
			upTo := float64(naturalUpTo(vertices))
			if k == len(levelVertices)-1 {
				upTo = math.Inf(1)
			}
			if !yield(vertices, upTo) {
				return
			}
		}
	}
}

func (w wear) library() *Library {
	l := &Library{Forms: make([]Form, naturalForms)}
	for i := range l.Forms {
		l.Forms[i].levels = make([]level, len(levelVertices))
		for k, vertices := range levelVertices {
			l.Forms[i].levels[k] = level{naturalUpTo(vertices), vertices, sync.OnceValue(func() *polyhedron.Polyhedron {
				return polyhedron.New(naturalSurface(w.block(i), k))
			})}
		}
	}
	return l
}

// spheres have the directions in which a block is sampled for each level. With over three times the level's vertices,
// simplifying can put those on the block's edges and corners.
var spheres = func() (all [len(levelVertices)]func() *remesh.Surface) {
	for k, vertices := range levelVertices {
		all[k] = sync.OnceValue(func() *remesh.Surface { return remesh.Sphere(max(int(math.Sqrt(0.36*float64(vertices))+0.5), 4)) })
	}
	return all
}()

// naturalSurface is a level of a block, along its axes of inertia.
func naturalSurface(b *simd.Block, level int) *remesh.Surface {
	s := simplified(b, level)
	// The axes come from one sample for all levels, or two of nearly equal length might trade places.
	rough := sample(b, spheres[0]())
	frame := space.FrameAlong(rough.Points, space.Eigenvectors(rough.Moments().Covariance()), false)
	for i, p := range s.Points {
		s.Points[i] = frame.Local(p)
	}
	shearToInertia(s)
	return s
}

func simplified(b *simd.Block, level int) *remesh.Surface {
	simplifier := remesh.NewSimplifier(sample(b, spheres[level]()))
	simplifier.Starred = true
	simplifier.Reduce(levelVertices[level])
	return simplifier.Surface()
}

func sample(b *simd.Block, sphere *remesh.Surface) *remesh.Surface {
	s := sphere.Clone()
	var points simd.Vecs
	points.Resize(len(s.Points))
	for i, p := range s.Points {
		points.Set(i, space.Vec{X: p.X * typical.X, Y: p.Y * typical.Y, Z: p.Z * typical.Z}.Narrow())
	}
	simd.BlockSurface(&points, b)
	for i := range s.Points {
		s.Points[i] = space.Widen(points.At(i))
	}
	return s
}

// shearToInertia makes x, y and z the axes of inertia of a surface that nearly has them. They stay so however
// it is then stretched along them.
func shearToInertia(s *remesh.Surface) {
	c := s.Moments().Covariance()
	yPerX, zPerX := c[0][1]/c[0][0], c[0][2]/c[0][0]
	zPerY := (c[1][2] - float64(yPerX*c[0][2])) / (c[1][1] - float64(yPerX*c[0][1]))
	for i := range s.Points {
		p := &s.Points[i]
		p.Y -= float64(yPerX * p.X)
		p.Z -= float64(zPerX*p.X) + float64(zPerY*p.Y)
	}
}
