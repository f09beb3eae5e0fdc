package scene

import (
	"bytes"
	"encoding/json"
)

// SizesSpec is the written form of [Sizes].
type SizesSpec struct {
	D50       *float64 `json:"d50_m,omitzero"`
	D84       *float64 `json:"d84_m,omitzero"`
	File      string   `json:"file,omitzero"`
	Unit      string   `json:"unit,omitzero"`
	Sampling  string   `json:"sampling,omitzero"`
	GolombekK *float64 `json:"golombek_k,omitzero"`
}

// WeightSpec names the map that a group's density is in proportion to.
type WeightSpec struct {
	File string `json:"file,omitzero"`
}

// PatchinessSpec is the written form of [Patchiness].
type PatchinessSpec struct {
	Scale    *float64 `json:"scale_m,omitzero"`
	Strength *float64 `json:"strength,omitzero"`
}

// OutlineSpec is a polygon or a path. It is written as a list of points, or as a block that names a file.
type OutlineSpec struct {
	Points [][2]float64 `json:"-"`
	File   string       `json:"file,omitzero"`
}

// ExcludeSpec is an area that a group keeps out of. A box is written as its four numbers, and a polygon
// or a path as a block.
type ExcludeSpec struct {
	Box     *[4]float64  `json:"-"`
	Polygon *OutlineSpec `json:"polygon,omitzero"`
	Path    *OutlineSpec `json:"path,omitzero"`
	Width   *float64     `json:"width_m,omitzero"`
}

// These are the same two types without their methods, and so are written as blocks.
type (
	outlineBlock OutlineSpec
	excludeBlock ExcludeSpec
)

func isJSONList(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) }

// MarshalJSON writes the list or the block.
func (o OutlineSpec) MarshalJSON() ([]byte, error) {
	if o.File == "" {
		return json.Marshal(o.Points)
	}
	return json.Marshal(outlineBlock(o))
}

// UnmarshalJSON reads the list or the block.
func (o *OutlineSpec) UnmarshalJSON(data []byte) error {
	if *o = (OutlineSpec{}); isJSONList(data) {
		return json.Unmarshal(data, &o.Points)
	}
	return json.Unmarshal(data, (*outlineBlock)(o))
}

// MarshalJSON writes the list or the block.
func (e ExcludeSpec) MarshalJSON() ([]byte, error) {
	if e.Box != nil {
		return json.Marshal(e.Box)
	}
	return json.Marshal(excludeBlock(e))
}

// UnmarshalJSON reads the list or the block.
func (e *ExcludeSpec) UnmarshalJSON(data []byte) error {
	if *e = (ExcludeSpec{}); isJSONList(data) {
		return json.Unmarshal(data, &e.Box)
	}
	return json.Unmarshal(data, (*excludeBlock)(e))
}
