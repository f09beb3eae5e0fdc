package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/mesh/meshfile"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

func (a *app) hullCommand() *cobra.Command {
	var output string
	var builder hull.Quickhull
	cmd := &cobra.Command{
		Use:   "hull POINTS",
		Short: "Find the convex hull of a point file",
		Long: `Find the convex hull of the points in a text table (.xyz, .csv, .asc, .pts) or an .obj,
.ply or .stl file, and print its volume and area.
With -o, also write it as a mesh in the points' own coordinates.`,
		Example: `  printf '0 0 0\n3 0 0\n0 2 0\n0 0 1\n' > points.xyz
  clast hull points.xyz -o hull.obj`,
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, path, start := cmd.Context(), args[0], time.Now()
			format, err := meshFormatOf(output)
			if err != nil && output != "" {
				return err
			}
			if err := publish.ProtectInputs(output, path); err != nil {
				return err
			}
			points, warnings, err := pointfile.LoadWithWarnings(ctx, path)
			if err != nil {
				return err
			}
			for _, warning := range warnings {
				a.warn(warning)
			}
			h, err := builder.Build(ctx, points)
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			if output != "" {
				write := func(w io.Writer) error {
					return meshfile.Write(w, meshfile.Options{Format: format, Exact: true}, &meshfile.Batch{Vertices: h.Vertices, Triangles: h.Triangles})
				}
				if err := publish.WriteFiles(ctx, publish.File{Path: output, Write: write}); err != nil {
					return err
				}
				a.notef("Wrote %s, the hull of %s points, in %s.", output, humanize.Comma(int64(len(points))), brief(time.Since(start)))
			}
			return a.printHull(h, len(points))
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the hull to `FILE`: .obj, .ply, .stl or .glb")
	cmd.Flags().Float64Var(&builder.Tolerance, "tolerance", 0, "use fewer vertices, leaving points up to `DISTANCE` outside")
	return cmd
}

// meshFormatOf tells the format from the extension of a file's name.
func meshFormatOf(path string) (meshfile.Format, error) {
	for _, f := range meshfile.Formats() {
		if strings.EqualFold(filepath.Ext(path), "."+f.String()) {
			return f, nil
		}
	}
	return 0, input.Errorf("cannot tell the mesh format of %s: end the name in .obj, .ply, .stl or .glb", path)
}

func (a *app) printHull(h *hull.Hull, points int) error {
	result := struct {
		Points   int     `json:"points"`
		Vertices int     `json:"vertices"`
		Faces    int     `json:"faces"`
		Volume   float64 `json:"volume"`
		Area     float64 `json:"area"`
	}{points, len(h.Vertices), len(h.Triangles), h.Volume(), h.Area()}
	if a.json {
		return a.printJSON(result)
	}
	_, err := fmt.Fprintf(a.stdout, "%d vertices, %d faces, volume %.9g, area %.9g\n", result.Vertices, result.Faces, result.Volume, result.Area)
	return err
}
