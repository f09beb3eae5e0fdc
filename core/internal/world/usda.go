package world

// Alliance for OpenUSD, the schemas UsdGeom, UsdShade and UsdPhysics.

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// WriteUSDA writes a stage as text. All but its physics scene and its sun lies under /World, for other stages to refer to.
func WriteUSDA(ctx context.Context, w *World, out Output) error {
	text := bufio.NewWriterSize(out.File, 1<<16)
	out.File = text
	fmt.Fprintf(text, usdHead, tuple(space.Of(w.Origin)))
	for _, m := range w.Materials {
		fmt.Fprintf(text, usdMaterial, m.Name, tuple(m.linear()), roughness, friction)
	}
	fmt.Fprint(text, "    }\n")
	if err := w.eachShape(ctx, theBed, out.Threads, w.usdShape, out.write); err != nil {
		return err
	}
	if len(w.Shapes) > 0 {
		fmt.Fprint(text, "    }\n")
	}
	fmt.Fprint(text, "    def Scope \"Rocks\" {\n")
	for i := range w.Rocks {
		w.usdRock(text, &w.Rocks[i])
	}
	fmt.Fprint(text, "    }\n}\n")
	return text.Flush()
}

const (
	usdHead = `#usda 1.0
(
    defaultPrim = "World"
    metersPerUnit = 1
    kilogramsPerUnit = 1
    upAxis = "Z"
)
def PhysicsScene "PhysicsScene" {
    vector3f physics:gravityDirection = (0, 0, -1)
    float physics:gravityMagnitude = 9.81
}
def DistantLight "Sun" {
    float inputs:intensity = 3000
    float3 xformOp:rotateXYZ = (50, 0, -135)
    uniform token[] xformOpOrder = ["xformOp:rotateXYZ"]
}
def Xform "World" {
    custom double3 clast:origin = %s
    def Scope "Materials" {
`
	usdMaterial = `        def Material "%[1]s" (prepend apiSchemas = ["PhysicsMaterialAPI"]) {
            float physics:staticFriction = %[4]d
            float physics:dynamicFriction = %[4]d
            token outputs:surface.connect = </World/Materials/%[1]s/Surface.outputs:surface>
            def Shader "Surface" {
                uniform token info:id = "UsdPreviewSurface"
                color3f inputs:diffuseColor = %[2]s
                float inputs:roughness = %[3]g
                token outputs:surface
            }
        }
`
	usdBed = `    def Mesh "Bed" (prepend apiSchemas = ["MaterialBindingAPI", "PhysicsCollisionAPI", "PhysicsMeshCollisionAPI"]) {
        rel material:binding = </World/Materials/%s>
        uniform token physics:approximation = "none"
`
	usdVisual = `        def Xform "shape_%d" {
            def Mesh "visual" {
`
	usdHull = `            }
            def Mesh "hull" (prepend apiSchemas = ["PhysicsCollisionAPI", "PhysicsMeshCollisionAPI"]) {
                uniform token purpose = "guide"
                uniform token physics:approximation = "convexHull"
`
	// A rigid body is not stretched itself, since engines differ on what that does to its centre of mass.
	usdRock = `        def Xform "rock_%d" (prepend apiSchemas = ["MaterialBindingAPI"%s]) {
            rel material:binding = </World/Materials/%s>
            double3 xformOp:translate = %s
            quatf xformOp:orient = %s
            uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"]
%s            def Xform "shape" (instanceable = %t; prepend references = </World/Shapes/shape_%d>) {
                float3 xformOp:scale = %s
                uniform token[] xformOpOrder = ["xformOp:scale"]
            }
        }
`
	usdMass = `            float physics:mass = %s
            point3f physics:centerOfMass = %s
            quatf physics:principalAxes = %s
            float3 physics:diagonalInertia = %s
`
)

func tuple(v space.Vec) string { return "(" + numbers(", ", v.X, v.Y, v.Z) + ")" }

// usdShape appends the bed, or a shape. The shapes lie in a class, which is not drawn itself.
func (w *World) usdShape(dst []byte, i int, s *shaper) ([]byte, error) {
	visual := s.visual()
	if i == theBed {
		dst = fmt.Appendf(dst, usdBed, w.Materials[w.Bed.Material].Name)
		return append(appendUSDMesh(dst, "        ", &visual.Mesh, visual.Normals), "    }\n"...), nil
	}
	if i == 0 {
		dst = append(dst, "    class Scope \"Shapes\" {\n"...)
	}
	hull, err := s.hull()
	if err != nil {
		return nil, err
	}
	const indent = "                "
	dst = appendUSDMesh(fmt.Appendf(dst, usdVisual, w.Shapes[i].ID), indent, &visual.Mesh, visual.Normals)
	return append(appendUSDMesh(append(dst, usdHull...), indent, hull, nil), "            }\n        }\n"...), nil
}

func appendUSDMesh(dst []byte, indent string, m *mesh.Mesh, normals []mesh.Vec) []byte {
	begin := func(attribute string) { dst = append(append(dst, indent...), attribute...) }
	add := func(v mesh.Vec, decimals int) {
		dst = append(appendTriple(append(dst, '('), v.X, v.Y, v.Z, decimals, ','), "),"...)
	}
	end := func(rest string) { dst = append(dst[:len(dst)-1], rest...) }

	begin("uniform token subdivisionScheme = \"none\"\n")
	begin("float3[] extent = [")
	lo, hi := m.Bounds()
	add(lo, pointDecimals)
	add(hi, pointDecimals)
	end("]\n")
	begin("point3f[] points = [")
	for v := range uint32(len(m.X)) {
		add(m.Vertex(v), pointDecimals)
	}
	end("]\n")
	if normals != nil {
		begin("normal3f[] normals = [")
		for _, n := range normals {
			add(n, normalDecimals)
		}
		end("] (interpolation = \"vertex\")\n")
	}
	begin("int[] faceVertexCounts = [")
	for range m.A {
		dst = append(dst, '3', ',')
	}
	end("]\n")
	begin("int[] faceVertexIndices = [")
	return append(appendCorners(dst, m.A, m.B, m.C, ','), "]\n"...)
}

func (w *World) usdRock(text io.Writer, r *Rock) {
	quat := func(q Quaternion) string { return "(" + numbers(", ", q.W, q.X, q.Y, q.Z) + ")" }
	var schemas, more string
	if in := r.Inertia; in != nil {
		schemas = `, "PhysicsRigidBodyAPI", "PhysicsMassAPI"`
		more = fmt.Sprintf(usdMass, numbers("", r.Mass), tuple(in.Centre), quat(in.Axes), tuple(in.Moments))
	}
	if r.Label != "" { // which has no control character
		more += `            custom string clast:label = "` + strings.ReplaceAll(strings.ReplaceAll(r.Label, `\`, `\\`), `"`, `\"`) + "\"\n"
	}
	shape := &w.Shapes[r.Shape]
	fmt.Fprintf(text, usdRock, r.ID, schemas, w.Materials[r.Material].Name, tuple(r.Position), quat(r.Turn), more, shape.Shared, shape.ID, tuple(w.scale(r)))
}
