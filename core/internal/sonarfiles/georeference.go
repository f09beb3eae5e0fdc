package sonarfiles

import (
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/pam"
)

// georeferencePictures puts the PNG files where sonar.tif is, for GDAL and so for QGIS.
func georeferencePictures(w *workspace.Workspace, p *sonar.Pass) error {
	text, err := pam.Georeference(w.ToCRS.Grid(p.Grid), w.CRS)
	for _, name := range []string{"sonar.png", "mask.png"} {
		if err == nil {
			err = w.Folder.WriteBytes(name+pam.Suffix, text)
		}
	}
	return err
}
