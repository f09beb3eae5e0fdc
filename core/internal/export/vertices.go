package export

import (
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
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

func (j *Job) meanVertices(g *scene.Group, p place.Expected) float64 {
	if g.Listed != nil {
		return j.verticesOf(g, p.Length/p.Rocks)
	}
	return place.MeanOverLengths(g, func(length float64) float64 { return j.verticesOf(g, length) })
}

func (j *Job) verticesOf(g *scene.Group, length float64) float64 {
	if length < j.MeshMinSize {
		return 0
	}
	cutOff := 0.0
	if j.MeshCut {
		cutOff = (g.Burial.Min + g.Burial.Max) / 4
	}
	model := place.ModelsOf(j.Scene, g).InFormat(g.FirstFormat).Of(g.Shape)
	return model.Vertices(length, float64(cutOff))
}
