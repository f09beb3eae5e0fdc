package main

import "strings"

// withFlagNames turns the options that a message of the library names into the flags that set them.
func withFlagNames(message string) string {
	return strings.NewReplacer(
		"run.Field", "clast field",
		"Output.Dir", "-o", "Output.Overwrite", "--overwrite", "Output.SkipDiskCheck", "--skip-disk-check",
		"scene.Options.Seed", "--seed", "scene.Options.Cell", "--cell",
		"FieldOptions.Write", "--write", "FieldOptions.Window", "--window", "FieldOptions.Shard", "--shard",
		"FieldOptions.MeshMinSize", "--mesh-min-size", "FieldOptions.BedMeshCell", "--bed-mesh-cell",
		"DatasetOptions.Count", "--count", "DatasetOptions.Chip", "--chip", "DatasetOptions.MinPixels", "--min-px",
		"DatasetOptions.Val", "--val", "DatasetOptions.Altitude", "--altitude-m", "DatasetOptions.Range", "--range-m",
	).Replace(message)
}
