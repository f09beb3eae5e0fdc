package cli

import "strings"

// WithFlagNames turns the options that a message of the library names into the flags that set them.
func WithFlagNames(message string) string {
	return strings.NewReplacer(
		"run.Field", "clast field",
		"Output.Dir", "-o", "Output.Overwrite", "--overwrite", "Output.SkipDiskCheck", "--skip-disk-check",
		"scene.Options.Seed", "--seed", "scene.Options.Cell", "--cell",
		"FieldOptions.Write", "--write", "FieldOptions.Window", "--window", "FieldOptions.Shard", "--shard",
		"FieldOptions.MeshMinSize", "--mesh-min-size", "FieldOptions.BedMeshCell", "--bed-mesh-cell", "FieldOptions.MovableBelow", "--movable-below",
		"FieldOptions.BedScatterers", "--bed-scatterers",
		"DatasetOptions.Count", "--count", "DatasetOptions.Chip", "--chip", "DatasetOptions.MinPixels", "--min-px",
		"DatasetOptions.Task", "--task", "DatasetOptions.Val", "--val", "DatasetOptions.Altitude", "--altitude-m", "DatasetOptions.Range", "--range-m",
		"FitOptions.Path", "-o", "FitOptions.Overwrite", "--overwrite", "FitOptions.Polygon", "--polygon", "FitOptions.BBox", "--bbox", "FitOptions.CRS", "--crs",
		"SheetOptions.Padding", "--padding", "SheetOptions.Extrude", "--extrude", "SheetOptions.Widths", "--widths",
		"SheetOptions.Variants", "--variants", "Look.Sun", "--sun", "Look.Pitch", "--pitch", "Look.Shape", "--shape",
		"gravel.Options.SizeSD", "--size-sd", "gravel.Options.Size", "--size", "gravel.Options.Horizon", "--horizon",
		"gravel.Options.HeadM", "--head-m (a tile's --size-m)", "gravel.Options.TailM", "--tail-m", "gravel.Options.Mix", "--mix",
		"gravel.Options.Density", "--density", "gravel.Options.Variants", "--variants",
		"gravel.Options.PxPerMNear", "--px-per-m-near", "gravel.Options.PxPerMFar", "--px-per-m-far",
		"gravel.Options.Mask", "--mask", "TilesetOptions.Variants", "--variants", "Look.Wet", "--wet", "Look.Moss", "--moss",
	).Replace(message)
}
