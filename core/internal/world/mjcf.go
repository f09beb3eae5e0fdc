package world

// Google DeepMind, "MuJoCo Documentation", XML Reference.

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

const mjcfFolder = "world_xml/"

// WriteMJCF writes a model for MuJoCo. A fixed rock is one geom: MuJoCo draws its mesh, casts rays at that, and collides
// with a hull that it makes itself. That hull is a little too small for a pile, so a movable rock has ours, which is clear to rays.
func WriteMJCF(ctx context.Context, w *World, out Output) error {
	text := bufio.NewWriterSize(out.File, 1<<16)
	out.File = text
	fmt.Fprintf(text, "<mujoco model=\"clast\">\n%s  <asset>\n", w.mjcfMemory())
	for _, m := range w.Materials {
		fmt.Fprintf(text, "    <material name=\"%s\" rgba=\"%s 1\" specular=\"0.1\" shininess=\"0.1\"/>\n", m.Name, spaced(m.Colour))
	}
	bed, err := w.mjcfBed(out)
	if err != nil {
		return err
	}
	if err := w.mjcfMeshes(ctx, out); err != nil {
		return err
	}
	fmt.Fprintf(text, mjcfGround, spaced(bed), w.Materials[w.Bed.Material].Name)
	for i := range w.Rocks {
		w.mjcfRock(text, &w.Rocks[i])
	}
	fmt.Fprintf(text, "  </worldbody>\n  <custom>\n    <numeric name=\"clast_origin\" data=\"%s\"/>\n", spaced(space.Of(w.Origin)))
	for _, r := range w.Rocks {
		if r.Label != "" {
			fmt.Fprintf(text, "    <text name=\"rock_%d\" data=\"%s\"/>\n", r.ID, xmlText(r.Label))
		}
	}
	fmt.Fprint(text, "  </custom>\n</mujoco>\n")
	return text.Flush()
}

const mjcfGround = `  </asset>
  <worldbody>
    <light directional="true" pos="0 0 100" dir="0.54 -0.54 -0.64" castshadow="false"/>
    <geom name="bed" type="hfield" hfield="bed" pos="%s" material="%s"/>
`

// mjcfMemory makes room for the contacts of movable rocks, which MuJoCo would otherwise drop.
func (w *World) mjcfMemory() string {
	const leastKB, perRockKB = 64 << 10, 256
	movable := w.Movable()
	if movable == 0 {
		return ""
	}
	return fmt.Sprintf("  <size memory=\"%dK\"/>\n", leastKB+perRockKB*movable)
}

// mjcfBed writes the height field, and gives the position of its geom. A height field can have no hole, so nodata is a pit.
func (w *World) mjcfBed(out Output) (space.Vec, error) {
	const pitDepth, thickness = 1, 1 // metres
	b := &w.Bed
	low, high, holed := float32(math.MaxFloat32), float32(-math.MaxFloat32), false
	for _, z := range b.Heights {
		if math.IsNaN(float64(z)) {
			holed = true
		} else {
			low, high = min(low, z), max(high, z)
		}
	}
	if low > high {
		low, high = -pitDepth, -pitDepth
	} else if holed {
		low -= pitDepth
	}
	// The file has the numbers of rows and columns, and then the rows from the south.
	file := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(b.Rows)), uint32(b.Cols))
	heights := mem.View[float32](mem.Extend(&file, 4*len(b.Heights)))
	for row := range b.Rows {
		for col, z := range b.Heights[(b.Rows-1-row)*b.Cols:][:b.Cols] {
			if heights[row*b.Cols+col] = 0; z > low {
				heights[row*b.Cols+col] = z - low
			}
		}
	}
	name, err := out.beside(mjcfFolder+"bed", "bin", file)
	// A ray through a vertex can slip between MuJoCo's triangles, so the field lies just off the centres of cells.
	const aside = 1e-6
	// MuJoCo spreads the heights from 0 to the third size, which must be positive. It leaves a level field at 0.
	size := numbers(" ", float64((b.East-b.West)/2)+4*aside, float64((b.North-b.South)/2)+7*aside, max(float64(high-low), 1e-6), thickness)
	fmt.Fprintf(out.File, "    <hfield name=\"bed\" file=\"%s\" size=\"%s\"/>\n", name, size)
	return space.Vec{X: float64((b.West+b.East)/2) + aside, Y: float64((b.South+b.North)/2) + 3*aside, Z: float64(low)}, err
}

// mjcfMeshes gives each rock assets of its own, since only an asset can be stretched. Those of a shared shape name its files,
// and the others hold their meshes.
func (w *World) mjcfMeshes(ctx context.Context, out Output) error {
	files := make([]shapeFiles, len(w.Shapes))
	err := w.eachShape(ctx, 0, out.Threads, func(dst []byte, i int, s *shaper) (_ []byte, err error) {
		add := func(m *mesh.Mesh, suffix string) (file string, err error) {
			if s.shape.Shared {
				return s.writeSTL(out, fmt.Sprintf("%sshape_%d%s", mjcfFolder, s.shape.ID, suffix), m)
			}
			dst = appendMJCFMesh(appendMJCFAsset(dst, s.shape.ID, suffix, &s.shape), m)
			return "", nil
		}
		if files[i].visual, err = add(&s.mesh, ""); err != nil || !s.shape.Movable {
			return dst, err
		}
		hull, err := s.hull()
		if err == nil {
			files[i].hull, err = add(hull, hullSuffix)
		}
		return dst, err
	}, out.write)
	for i := range w.Rocks {
		r := &w.Rocks[i]
		name := func(file, suffix string) {
			fmt.Fprintf(out.File, "%sfile=\"%s\" scale=\"%s\"/>\n", appendMJCFAsset(nil, r.ID, suffix, &w.Shapes[r.Shape]), file, spaced(w.scale(r)))
		}
		if !w.Shapes[r.Shape].Shared {
			continue
		}
		if name(files[r.Shape].visual, ""); r.Inertia != nil {
			name(files[r.Shape].hull, hullSuffix)
		}
	}
	return err
}

// appendMJCFAsset appends the start of a mesh's element.
func appendMJCFAsset(dst []byte, id uint32, suffix string, s *Shape) []byte {
	return fmt.Appendf(dst, `    <mesh name="rock_%d%s" maxhullvert="%d" smoothnormal="%t" `, id, suffix, maxHullVertices, s.Crease >= shading.Smooth)
}

func appendMJCFMesh(dst []byte, m *mesh.Mesh) []byte {
	dst = append(dst, `vertex="`...)
	for v, x := range m.X {
		dst = append(appendTriple(dst, x, m.Y[v], m.Z[v], pointDecimals, ' '), ' ')
	}
	return append(appendCorners(append(dst[:len(dst)-1], `" face="`...), m.A, m.B, m.C, ' '), "\"/>\n"...)
}

const (
	mjcfFixed = `    <geom name="rock_%[1]d" type="mesh" mesh="rock_%[1]d" material="%s" pos="%s" quat="%s"/>
`
	mjcfMovable = `    <body name="rock_%[1]d" pos="%[3]s" quat="%[4]s">
      <freejoint name="rock_%[1]d"/>
      <inertial mass="%[5]s" pos="%[6]s" quat="%[7]s" diaginertia="%[8]s"/>
      <geom name="rock_%[1]d" type="mesh" mesh="rock_%[1]d" material="%[2]s" contype="0" conaffinity="0"/>
      <geom name="rock_%[1]d_hull" type="mesh" mesh="rock_%[1]d_hull" group="3" rgba="0 0 0 0"/>
    </body>
`
)

func (w *World) mjcfRock(text io.Writer, r *Rock) {
	quat := func(q Quaternion) string { return numbers(" ", q.W, q.X, q.Y, q.Z) }
	material := w.Materials[r.Material].Name
	if in := r.Inertia; in != nil {
		fmt.Fprintf(text, mjcfMovable, r.ID, material, spaced(r.Position), quat(r.Turn), numbers("", r.Mass), spaced(in.Centre), quat(in.Axes), spaced(in.Moments))
	} else {
		fmt.Fprintf(text, mjcfFixed, r.ID, material, spaced(r.Position), quat(r.Turn))
	}
}
