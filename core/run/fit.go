package run

import (
	"cmp"
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/fit"
	"github.com/clast-rocks/clast/core/internal/fitfiles"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// FitOptions name a list of picked rocks, and the scene to make of it. Only Picks is needed.
type FitOptions struct {
	// Picks is a rock list: a table, or GeoJSON points.
	Picks string
	// Polygon, a GeoJSON file, or BBox is the ground that was surveyed, in the list's coordinates. With
	// neither, it is found from the picks.
	Polygon string
	BBox    *core.Box
	// CRS is that of a list that names none, as in "EPSG:32631".
	CRS string
	// Path is the scene file to write, or "site.yaml" if empty. The other files go beside it.
	Path string
	// Overwrite replaces files that no earlier fit wrote, or that have been edited since. It never replaces an input.
	Overwrite bool

	Threads    int          // one for each core if 0
	Note, Warn func(string) // as in [Output]
}

// FitResult is what [Fit] found.
type FitResult struct {
	// Scene is as it was written. Its paths start from the folder of the first file.
	Scene scene.Spec `json:"scene"`
	// Files are the scene, its chart, and then any that the scene names.
	Files []string `json:"files"`
	Area  float64  `json:"area_m2"` // of the surveyed ground
	// Picks are those that were fitted, and Drawn the rocks of the site in the chart.
	Picks FitSample `json:"picks"`
	Drawn FitSample `json:"drawn"`
}

// FitSample sums up some rocks.
type FitSample struct {
	Count     int        `json:"count"`
	Quartiles [3]float64 `json:"length_quartiles_m"`
}

// Fit writes a scene that makes sites like the one in a rock list, and a chart that compares the two.
func Fit(ctx context.Context, o FitOptions) (*FitResult, error) {
	if o.Picks == "" {
		return nil, input.Errorf("there is nothing to fit: name a rock list in FitOptions.Picks")
	}
	if o.Note == nil {
		o.Note = func(string) {}
	}
	if o.Warn == nil {
		o.Warn = o.Note
	}
	site, files, err := fitfiles.Write(ctx, fitfiles.Options{
		Source: fit.Source{List: o.Picks, CRS: o.CRS, Polygon: o.Polygon, BBox: o.BBox}, Path: cmp.Or(o.Path, "site.yaml"),
		Threads: o.Threads, Overwrite: o.Overwrite, Note: o.Note, Warn: o.Warn,
	})
	if err != nil {
		return nil, err
	}
	return &FitResult{
		Scene: site.Spec, Files: files, Area: site.Area,
		Picks: FitSample{site.Picks.Count, site.Picks.Quartiles()}, Drawn: FitSample{site.Drawn.Count, site.Drawn.Quartiles()},
	}, nil
}
