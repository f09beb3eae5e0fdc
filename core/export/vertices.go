package export

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// rockVertices estimates the vertices of all the rocks' meshes.
func (j *Job) rockVertices() (vertices float64) {
	for i, p := range j.Expected {
		if p.Rocks > 0 {
			vertices += float64(p.Rocks * j.meanVertices(&j.Scene.Groups[i], p))
		}
	}
	return vertices
}

func (j *Job) meanVertices(g *scene.Group, p Population) float64 {
	if g.Listed != nil {
		return j.verticesOf(g, p.Length/p.Rocks)
	}
	const steps = 64 // equal in the logarithm of the length
	var sum, weights float64
	for step := range steps {
		growth := exact.Pow(g.DMax/g.DMin, (float64(step)+0.5)/steps)
		weight := exact.Pow(growth, 1-g.Alpha)
		sum, weights = sum+float64(weight*j.verticesOf(g, g.DMin*growth)), weights+weight
	}
	return sum / weights
}

func (j *Job) verticesOf(g *scene.Group, length float64) float64 {
	if length < j.MeshMinSize {
		return 0
	}
	cutOff := 0.0
	if j.MeshCut {
		cutOff = (g.Burial.Min + g.Burial.Max) / 4
	}
	model := body.Models{Tolerance: float32(j.Scene.Tolerance)}.Of(g.Shape)
	return model.Vertices(length, float64(cutOff))
}
