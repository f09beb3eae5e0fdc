// Package manifest has the types of manifest.json, the file that describes each folder that clast
// writes. Package run returns them, and encoding/json reads them from the file.
package manifest

import (
	"encoding/json"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
)

// Header is the part that the manifests of all commands share.
type Header struct {
	Format  int              `json:"format"`
	Version string           `json:"version"`
	Command string           `json:"command"`
	Files   map[string]int64 `json:"files"` // bytes, by name with forward slashes
	// Checksums has the CRC-32C of each file, in hexadecimal. Release 0.1.0 wrote none.
	Checksums map[string]string `json:"crc32c,omitzero"`
}

// Field is the manifest of a field.
type Field struct {
	Header
	// Extent is the ground that the rasters cover: x_min, y_min, x_max, y_max.
	Extent [4]float64 `json:"extent"`
	Cell   float64    `json:"cell_m"`
	Cols   int        `json:"cols"`
	Rows   int        `json:"rows"`
	CRS    string     `json:"crs"`
	// ToCRS is there if the scene's metres are not the CRS's coordinates. With its values a to f, the
	// point (x, y) lies at (a + b·x + c·y, d + e·x + f·y).
	ToCRS *[6]float64 `json:"to_crs,omitzero"`
	// Origin is the point that mesh coordinates are measured from.
	Origin [3]float64 `json:"origin"`
	// HeightPNG is there if height.png was written.
	HeightPNG *GreyScale `json:"height_png,omitzero"`
	// World is there if a world was written.
	World  *World       `json:"world,omitzero"`
	Rocks  int64        `json:"rocks"`
	Groups []FieldGroup `json:"groups"`
	// CoverSample is the share of the tiles on which each group's cover was counted. It is 1 unless
	// the field is large and none of its files is a raster.
	CoverSample float64 `json:"cover_sample"`
	// Scene is the resolved scene, which scene.Parse reads.
	Scene json.RawMessage `json:"scene"`
}

// GreyScale turns the values of height.png into heights: Offset + Scale × value, but for Nodata.
type GreyScale struct {
	Scale  float64 `json:"scale"`
	Offset float64 `json:"offset"`
	Nodata uint16  `json:"nodata"`
}

// World counts the rocks in each of a field's worlds, and those of them that are free to move.
type World struct {
	Rocks   int `json:"rocks"`
	Movable int `json:"movable"`
}

// Group counts the rocks of one of the scene's groups.
type Group struct {
	Label  string `json:"label"`
	Preset string `json:"preset,omitzero"`
	Rocks  int64  `json:"rocks"`
}

// FieldGroup is a group of a field.
type FieldGroup struct {
	Group
	// Cover is the share of the cells with data that the group's rocks own.
	Cover float64 `json:"cover"`
	// LeftOut counts the solid rocks that found no place. They are not among Rocks.
	LeftOut int64 `json:"left_out"`
}

// Sonar is the manifest of a sonar image.
type Sonar struct {
	Header
	// Extent, Cell, CRS and ToCRS are the scene's, as in a [Field].
	Extent [4]float64  `json:"extent"`
	Cell   float64     `json:"cell_m"`
	CRS    string      `json:"crs"`
	ToCRS  *[6]float64 `json:"to_crs,omitzero"`

	Sonar *sonar.Pass `json:"sonar"`
	// MeanBed is the height that the altitude is measured from.
	MeanBed float64 `json:"mean_bed_m"`
	Cols    int     `json:"cols"`
	Rows    int     `json:"rows"`
	// Transform takes a column and a row to the scene's x and y, in the order of ToCRS.
	Transform [6]float64 `json:"transform"`
	// Rocks counts the rocks that have a label in the image, and Groups those of each group.
	Rocks  int64           `json:"rocks"`
	Groups []Group         `json:"groups"`
	Scene  json.RawMessage `json:"scene"`
}

// Dataset is the manifest of a data set.
type Dataset struct {
	Header
	Classes   []string `json:"classes"`
	Chip      int      `json:"chip"`
	MinPixels int      `json:"min_px"`
	// Task is "detect" if the label files have boxes, and "segment" if outlines. Release 0.1.0 wrote boxes, and no task.
	Task string `json:"task,omitzero"`
	// SplitBy is "seed", or "area" where the ground is the same for every seed.
	SplitBy string           `json:"split_by"`
	Splits  map[string]Split `json:"splits"` // "train" and "val"
	Chips   []Chip           `json:"chips"`
	Scene   json.RawMessage  `json:"scene"`
	// Inputs has the checksum of each file under 64 MiB that the scene reads, by its path from the scene.
	Inputs map[string]string `json:"inputs,omitzero"`
}

// Split is the training or the validation part of a data set.
type Split struct {
	Chips  int   `json:"chips"`
	Labels int64 `json:"labels"`
	// Area is the ground that its chips show: x_min, y_min, x_max, y_max.
	Area [4]float64 `json:"area"`
}

// Chip is one image of a data set, with the values that were chosen for it.
type Chip struct {
	ID       int    `json:"id"`
	FileName string `json:"file_name"` // in its split's folder of images
	Width    int    `json:"width"`
	Height   int    `json:"height"`

	Split  string `json:"split"`
	Labels int    `json:"labels"`
	// TooSmall counts the rocks that show, but have a box under the data set's MinPixels.
	TooSmall int    `json:"too_small,omitzero"`
	Seed     uint64 `json:"seed"`
	Sediment string `json:"sediment_type"`
	// Look is the heading that the sonar looks along, toward the right of the image, or the left if it is Flipped.
	Look    float64 `json:"look_deg"`
	Flipped bool    `json:"flipped,omitzero"`
	// Ripples and Patches are the chip's, as a scene writes them.
	Ripples *scene.RipplesSpec `json:"ripples,omitzero"`
	Patches []scene.PatchSpec  `json:"patches,omitzero"`
	sonar.Pass
	// Transform is as in a [Sonar].
	Transform [6]float64 `json:"transform"`
}
