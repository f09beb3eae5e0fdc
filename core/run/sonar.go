package run

import (
	"context"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/sonarfiles"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
)

// SonarOptions describe a sonar image. The zero value images the built-in scene into "sonar".
type SonarOptions struct {
	Scene *scene.Scene
	Bed   bed.Bed // as in [FieldOptions]
	// Complex also writes sonar_complex.tif, the first look before detection.
	Complex bool
	Output
}

// Sonar writes sonar.tif, sonar.png, mask.png and labels.json to a folder, in place of the image
// that was there.
func Sonar(ctx context.Context, o SonarOptions) (*manifest.Sonar, error) {
	return withScene(ctx, o.workspace("sonar"), o.Scene, o.Bed, func(w *workspace.Workspace) (*manifest.Sonar, error) {
		return sonarfiles.Write(ctx, w, o.Complex)
	})
}
