package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/meshfile"
	"github.com/clast-rocks/clast/raster"
)

// fieldFlags decide the bytes of a field's files. The commands field, check and slurm share them.
type fieldFlags struct {
	sceneFlags
	options         run.FieldOptions // those that a flag sets as it is
	window          []string
	compress, frame string
}

func (f *fieldFlags) register(cmd *cobra.Command) {
	f.sceneFlags.register(cmd)
	flags := cmd.Flags()
	allFiles, defaultFiles := run.FileNames()
	flags.StringSliceVar(&f.options.Write, "write", defaultFiles, "write the files `NAMES`, separated by commas")
	flags.StringSliceVar(&f.window, "window", nil, "write only the box `x0,y0,x1,y1` of the scene")
	flags.StringVar(&f.compress, "compress", "deflate", "compress GeoTIFFs by `METHOD`: deflate, zstd or none")
	flags.BoolVar(&f.options.Overviews, "overviews", false, "add overviews to GeoTIFFs, so that a GIS opens a huge one at once")
	flags.StringVar(&f.frame, "frame", "enu", "give OBJ, PLY and STL meshes the `AXES` enu, ned or y-up")
	flags.BoolVar(&f.options.MeshCut, "mesh-cut", false, "cut the buried part off each rock's mesh")
	flags.Float64Var(&f.options.MeshMinSize, "mesh-min-size", 0, "leave rocks shorter than `METRES` out of meshes and worlds")
	flags.Float64Var(&f.options.BedMeshCell, "bed-mesh-cell", 0, "space the vertices of the bed's mesh by `METRES`")
	flags.Float64Var(&f.options.MovableBelow, "movable-below", 0, "in a world, free the rocks that weigh less than `KG` and are not buried")
	flags.BoolVar(&f.options.BedScatterers, "bed-scatterers", false, "put the bed in scatterers.npy too, with rock_id 0")
	offerList(cmd, "write", allFiles...)
	cli.Offer(cmd, "compress", cli.NamesOf(compressions)...)
	cli.Offer(cmd, "frame", cli.NamesOf(meshFrames)...)
}

func (a *app) fieldOptions(cmd *cobra.Command, args []string, f *fieldFlags) (opts run.FieldOptions, err error) {
	opts = f.options
	if len(opts.Write) == 0 {
		return opts, input.Errorf("--write is empty: name a file, such as height.tif")
	}
	if cmd.Flags().Changed("window") {
		if opts.Window, err = parseBox("window", f.window); err != nil {
			return opts, err
		}
	}
	if opts.Compression, err = choose("compression", f.compress, compressions); err != nil {
		return opts, err
	}
	if opts.Frame, err = choose("frame", f.frame, meshFrames); err != nil {
		return opts, err
	}
	opts.Scene, err = a.loadScene(cmd, args, &f.sceneFlags)
	return opts, err
}

var meshFrames = []meshfile.Frame{meshfile.ENU, meshfile.NED, meshfile.YUp}

var compressions = []raster.Compression{raster.Deflate, raster.Zstd, raster.Uncompressed}

// choose finds the value that has a name, in any letter case.
func choose[T fmt.Stringer](what, name string, values []T) (none T, err error) {
	for _, v := range values {
		if strings.EqualFold(name, v.String()) {
			return v, nil
		}
	}
	return none, input.Errorf("there is no %s %q: choose one of %s", what, name, strings.Join(cli.NamesOf(values), ", "))
}

func parseBox(flag string, values []string) (*core.Box, error) {
	var b core.Box
	edges := []*float64{&b.XMin, &b.YMin, &b.XMax, &b.YMax}
	valid := len(values) == len(edges)
	for i := 0; valid && i < len(edges); i++ {
		v, err := strconv.ParseFloat(strings.Trim(values[i], "[] "), 64)
		*edges[i], valid = v, err == nil
	}
	if !valid {
		return nil, input.Errorf("--%s %s is not a box: give four numbers, x_min,y_min,x_max,y_max", flag, strings.Join(values, ","))
	}
	return &b, nil
}
