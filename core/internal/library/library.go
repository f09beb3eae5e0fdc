package library

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polyhedron"
)

// Library is safe for concurrent use.
type Library struct {
	Forms []Form
	// WidthRatio and HeightRatio span those of its forms.
	WidthRatio, HeightRatio core.Range
}

// Form is one body, at every level of detail.
type Form struct {
	// WidthRatio is its own width over its length, and HeightRatio its height over its width. Both are 0
	// if it has no proportions of its own.
	WidthRatio, HeightRatio float64

	levels []level // the coarsest first
}

type level struct {
	// upTo is the longest rock, in tolerances, that it is fine enough for.
	upTo     float32
	vertices int
	mesh     func() *polyhedron.Polyhedron
}

// levelVertices are those of each level of detail.
var levelVertices = [...]int{12, 24, 48, 96, 192, 384, 768, 1536, 3072}

// Pick gives the form of a rock.
func (l *Library) Pick(bodySeed uint32) *Form { return &l.Forms[bodySeed%uint32(len(l.Forms))] }

// Mesh is the coarsest that is fine enough for a rock of so many tolerances, or else the finest.
func (f *Form) Mesh(tolerances float32) *polyhedron.Polyhedron { return f.level(tolerances).mesh() }

func (f *Form) level(tolerances float32) *level {
	i := 0
	for i < len(f.levels)-1 && f.levels[i].upTo < tolerances {
		i++
	}
	return &f.levels[i]
}

// Vertices is about the mean of those of a rock of so many tolerances. It makes no mesh.
func (l *Library) Vertices(tolerances float32) float64 {
	const sample = 8
	vertices, forms := 0, 0
	for i := 0; i < len(l.Forms); i += 1 + len(l.Forms)/sample {
		vertices, forms = vertices+l.Forms[i].level(tolerances).vertices, forms+1
	}
	return float64(vertices) / float64(forms)
}
