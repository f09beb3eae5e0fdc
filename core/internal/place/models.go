package place

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
)

// ModelsOf says how a group's bodies are made, but for what its files hold.
func ModelsOf(s *scene.Scene, g *scene.Group) body.Models {
	m := body.Models{Tolerance: float32(s.Tolerance), WidthRatio: g.WidthRatio, HeightRatio: g.HeightRatio}
	if s.AutoTolerance && !g.FirstFormat {
		m.LeastSize = 0.3
	}
	return m
}
