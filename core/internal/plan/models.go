package plan

import (
	"context"
	"fmt"
	"slices"

	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/library"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
)

// loadModels reads each group's files of bodies, unless there is a plan that lends them.
func (p *Plan) loadModels(ctx context.Context, lender *Plan) (err error) {
	scans := map[string]*body.ScanFile{}
	for i := range p.models {
		m, g := &p.models[i], &p.scene.Groups[i]
		switch *m = place.ModelsOf(p.scene, g); {
		case lender != nil:
			m.Scan, m.Meshes = lender.models[i].Scan, lender.models[i].Meshes
		case g.ShapeFile != "":
			if m.Scan, err = p.loadScan(ctx, scans, g, float64(m.InFormat(g.FirstFormat).LeastSize)); err != nil {
				return fmt.Errorf("shape_file of group %d: %w", i, err)
			}
		case g.MeshFiles != nil:
			if m.Meshes, err = p.loadMeshes(ctx, i); err != nil {
				return fmt.Errorf("mesh_files of group %d: %w", i, err)
			}
		}
	}
	return nil
}

// loadScan shares the hulls of the files that have been read.
func (p *Plan) loadScan(ctx context.Context, read map[string]*body.ScanFile, g *scene.Group, leastSize float64) (*body.Scan, error) {
	if read[g.ShapeFile] == nil {
		file, warnings, err := body.ReadScanFile(ctx, g.ShapeFile)
		if err != nil {
			return nil, err
		}
		read[g.ShapeFile], p.notes = file, append(p.notes, warnings...)
	}
	return read[g.ShapeFile].Scan(ctx, max(g.DMax, leastSize), p.scene.Tolerance)
}

// loadMeshes shares the library of an earlier group with the same files.
func (p *Plan) loadMeshes(ctx context.Context, group int) (*library.Library, error) {
	g := &p.scene.Groups[group]
	for i := range group {
		if other := &p.scene.Groups[i]; other.Upright == g.Upright && other.YUp == g.YUp && slices.Equal(other.MeshFiles, g.MeshFiles) {
			return p.models[i].Meshes, nil
		}
	}
	meshes, notes, err := library.Load(ctx, g.MeshFiles, library.Stance{Upright: g.Upright, YUp: g.YUp})
	p.notes = append(p.notes, notes...)
	return meshes, err
}
