package place

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
)

// ModelsOf says how a group's bodies are made, but for what its files hold.
func ModelsOf(s *scene.Scene, g *scene.Group) body.Models {
	return body.NewModels(s.Tolerance, s.AutoTolerance, g.WidthRatio, g.HeightRatio)
}
