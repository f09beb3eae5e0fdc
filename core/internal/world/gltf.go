package world

// Khronos Group (2021), "glTF 2.0 Specification", chapter 5. These are the parts that a world needs.

type gltfFile struct {
	Asset       gltfAsset      `json:"asset"`
	Scene       int            `json:"scene"`
	Scenes      [1]gltfScene   `json:"scenes"`
	Nodes       []gltfNode     `json:"nodes,omitempty"`
	Meshes      []gltfMesh     `json:"meshes,omitempty"`
	Materials   []gltfMaterial `json:"materials"`
	Accessors   []gltfAccessor `json:"accessors,omitempty"`
	BufferViews []gltfView     `json:"bufferViews,omitempty"`
	Buffers     []gltfBuffer   `json:"buffers,omitempty"`
}

type gltfAsset struct {
	Version   string `json:"version"`
	Generator string `json:"generator"`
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
