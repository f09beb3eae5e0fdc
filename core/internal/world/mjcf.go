package world

// Google DeepMind, "MuJoCo Documentation", XML Reference.

import (
	"bufio"
	"context"
	"fmt"
	"io"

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
	fmt.Fprint(text, mjcfGround, bed)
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
