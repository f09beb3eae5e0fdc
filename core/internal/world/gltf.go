package world

// Khronos Group (2021), "glTF 2.0 Specification", chapter 5. These are the parts that a world needs.

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

type gltfFile struct {
	Scenes      [1]gltfScene
	Nodes       []gltfNode
	Meshes      []gltfMesh
	Materials   []gltfMaterial
	Accessors   []gltfAccessor
	BufferViews []gltfView
	Buffers     []gltfBuffer
}

// writeJSON goes an element at a time, since marshalling the whole would take several times its length in memory.
func (f *gltfFile) writeJSON(dst io.Writer) error {
	w := bufio.NewWriterSize(dst, 1<<16)
	fmt.Fprint(w, `{"asset":{"version":"2.0","generator":"clast"},"scene":0`)
	err := errors.Join(
		writeList(w, "scenes", f.Scenes[:]), writeList(w, "nodes", f.Nodes), writeList(w, "meshes", f.Meshes), writeList(w, "materials", f.Materials),
		writeList(w, "accessors", f.Accessors), writeList(w, "bufferViews", f.BufferViews), writeList(w, "buffers", f.Buffers))
	fmt.Fprint(w, "}")
	return errors.Join(err, w.Flush())
}

// writeList leaves out an empty one, which glTF does not allow.
func writeList[T any](w io.Writer, key string, list []T) error {
	if len(list) == 0 {
		return nil
	}
	encoder, before := json.NewEncoder(w), `,"`+key+`":[`
	for i := range list {
		fmt.Fprint(w, before)
		if err := encoder.Encode(&list[i]); err != nil {
			return err
		}
		before = ","
	}
	fmt.Fprint(w, "]")
	return nil
}

type gltfScene struct {
	Nodes  []int `json:"nodes,omitempty"`
	Extras struct {
		Origin [3]float64 `json:"clast_origin"`
	} `json:"extras"`
}

type gltfNode struct {
	Name        string     `json:"name"`
	Mesh        int        `json:"mesh"`
	Translation [3]float32 `json:"translation,omitzero"`
	Rotation    [4]float32 `json:"rotation,omitzero"`
	Scale       [3]float32 `json:"scale,omitzero"`
	Extras      gltfRock   `json:"extras,omitzero"`
}

// gltfRock is what Blender shows as an object's custom properties.
type gltfRock struct {
	Group     int     `json:"group"`
	Lithology string  `json:"lithology"`
	Label     string  `json:"label,omitzero"`
	Mass      float32 `json:"mass_kg"`
	Movable   bool    `json:"movable,omitzero"`
}

type gltfMesh struct {
	Name       string           `json:"name"`
	Primitives [1]gltfPrimitive `json:"primitives"`
}

type gltfPrimitive struct {
	Attributes struct {
		Position int `json:"POSITION"`
		Normal   int `json:"NORMAL"`
	} `json:"attributes"`
	Indices  int `json:"indices"`
	Material int `json:"material"`
}

type gltfMaterial struct {
	Name    string `json:"name"`
	Surface struct {
		Colour    [4]float32 `json:"baseColorFactor"`
		Metallic  float32    `json:"metallicFactor"`
		Roughness float32    `json:"roughnessFactor"`
	} `json:"pbrMetallicRoughness"`
}

type gltfAccessor struct {
	View      int       `json:"bufferView"`
	Offset    int       `json:"byteOffset,omitzero"`
	Component int       `json:"componentType"`
	Type      string    `json:"type"`
	Count     int       `json:"count"`
	Min       []float32 `json:"min,omitempty"`
	Max       []float32 `json:"max,omitempty"`
}

type gltfView struct {
	Buffer int   `json:"buffer"`
	Offset int64 `json:"byteOffset"`
	Length int64 `json:"byteLength"`
	Stride int   `json:"byteStride,omitzero"`
	Target int   `json:"target"`
}

type gltfBuffer struct {
	Length int64 `json:"byteLength"`
}

// The values of an accessor's Component, and of a view's Target.
const (
	gltfUint32, gltfFloat32   = 5125, 5126
	gltfVertices, gltfIndices = 34962, 34963
)
