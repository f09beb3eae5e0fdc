package export

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
)

// modelsOf has a group's own bodies once the field has been planned.
func (j *Job) modelsOf(group int) body.Models {
	if j.Field != nil {
		return (*plan.Plan)(j.Field).Models(group)
	}
	return place.ModelsOf(j.Scene, &j.Scene.Groups[group])
}

// Vertices estimates those of the whole meshes of a group's rocks.
func (j *Job) Vertices(group int) float64 { return j.verticesOf(group, 0, 0) }

// rockVertices estimates the vertices of the meshes that are written, and how many those are once the
// ones on creases have been split for their normals.
func (j *Job) rockVertices() (vertices, split float64) {
	for i := range j.Expected {
		g, cutOff := &j.Scene.Groups[i], 0.0
		if j.MeshCut {
			cutOff = forecast.Buried(g)
		}
		n := j.verticesOf(i, j.MeshMinSize, cutOff)
		vertices, split = vertices+n, split+float64(n*normalsPerVertex(g))
	}
	return vertices, split
}

// distinctVertices is rockVertices for a file in which rocks with the same body share its mesh.
func (j *Job) distinctVertices() float64 {
	const levels = 4 // of a user's mesh, about
	vertices := forecast.NaturalsOf(j.Scene, j.Expected).Vertices
	for i, p := range j.Expected {
		switch g := &j.Scene.Groups[i]; {
		case !forecast.SharesBodies(g.Shape):
			vertices += j.verticesOf(i, j.MeshMinSize, 0)
		case g.Shape == core.Scanned || g.Shape == core.Meshed:
			vertices += float64(j.verticesOf(i, j.MeshMinSize, 0) * min(float64(1+levels*len(g.MeshFiles))/p.Rocks, 1))
		}
	}
	return vertices
}

func (j *Job) verticesOf(group int, minSize, cutOff float64) float64 {
	g, p := &j.Scene.Groups[group], j.Expected[group]
	if p.Rocks == 0 {
		return 0
	}
	each := verticesByLength(j.modelsOf(group).InFormat(g.FirstFormat).Of(g.Shape), minSize, cutOff)
	if g.Listed != nil {
		return float64(p.Rocks * each(p.Length/p.Rocks))
	}
	return float64(p.Rocks * place.MeanOverLengths(g, each))
}

// verticesByLength counts none for a rock that is too short to be written.
func verticesByLength(model body.Model, minSize, cutOff float64) func(length float64) float64 {
	return func(length float64) float64 {
		if length < minSize {
			return 0
		}
		return model.Vertices(length, cutOff)
	}
}

// normalsPerVertex was measured on rocks of 0.1 to 2 m.
func normalsPerVertex(g *scene.Group) float64 {
	switch g.Shape {
	case core.Prismatic:
		return 2.8
	case core.Broken:
		return 1.8
	case core.Subangular, core.Angular, core.Platy, core.Weathered:
		return 1.35
	default:
		return 1
	}
}
