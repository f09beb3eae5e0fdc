package run

import (
	"context"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
)

// LoadScene is [scene.Load] for any scene, with a bed file or without.
func LoadScene(ctx context.Context, path string, opts scene.Options) (*scene.Scene, error) {
	opts.Survey = bed.Describe(ctx)
	return scene.Load(path, opts)
}

func sceneOrBuiltin(s *scene.Scene) (*scene.Scene, error) {
	if s == nil {
		return scene.Builtin(scene.Options{})
	}
	return s, s.Check()
}
