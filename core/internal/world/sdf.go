package world

// Open Source Robotics Foundation, "SDFormat Specification", version 1.9.

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

const (
	sdfFolder = "world_sdf/"
	// Gazebo warns of each OBJ file without a material. That of a visual takes this one's place.
	sdfMaterialFile = "plain.mtl"
	sdfOBJHead      = "mtllib " + sdfMaterialFile + "\nusemtl plain\n"
)

// WriteSDF writes a world for Gazebo. All that is fixed is one link, which loads many times as fast as a model for each rock.
func WriteSDF(ctx context.Context, w *World, out Output) error {
	bed, shapes, err := w.sdfMeshes(ctx, out)
	if err != nil {
		return err
	}
	text := bufio.NewWriterSize(out.File, 1<<16)
	fmt.Fprintf(text, sdfHead, spaced(space.Of(w.Origin)))
	if bed.visual != "" {
		fmt.Fprintf(text, sdfPart, "bed", "", bed.visual, bed.hull, "1 1 1", spaced(w.Materials[w.Bed.Material].Colour), "")
	}
	for i := range w.Rocks {
		if r := &w.Rocks[i]; r.Inertia == nil {
			w.sdfRock(text, r, sdfPose(r.Position, r.Turn), shapes[r.Shape])
		}
	}
	fmt.Fprint(text, sdfEndOfModel)
	for i := range w.Rocks {
		if r := &w.Rocks[i]; r.Inertia != nil {
			in := r.Inertia
			fmt.Fprintf(text, sdfMovable, r.ID, sdfPose(r.Position, r.Turn), numbers("", r.Mass), sdfPose(in.Centre, in.Axes),
				numbers("", in.Moments.X), numbers("", in.Moments.Y), numbers("", in.Moments.Z))
			w.sdfRock(text, r, "", shapes[r.Shape])
			fmt.Fprint(text, sdfEndOfModel)
		}
	}
	fmt.Fprint(text, "  </world>\n</sdf>\n")
	return text.Flush()
}

const (
	sdfHead = `<?xml version="1.0" encoding="UTF-8"?>
<sdf version="1.9" xmlns:clast="urn:clast">
  <world name="clast">
    <clast:origin>%s</clast:origin>
    <light name="sun" type="directional">
      <cast_shadows>true</cast_shadows>
      <diffuse>0.9 0.9 0.9 1</diffuse>
      <direction>0.54 -0.54 -0.64</direction>
    </light>
    <model name="field">
      <static>true</static>
      <link name="ground">
`
	sdfMovable = `    <model name="rock_%d">
      %s
      <link name="rock">
        <inertial><mass>%s</mass>%s<inertia><ixx>%s</ixx><iyy>%s</iyy><izz>%s</izz><ixy>0</ixy><ixz>0</ixz><iyz>0</iyz></inertia></inertial>
`
	sdfPart = `        <visual name="%[1]s_visual">%[2]s<geometry><mesh><uri>%[3]s</uri><scale>%[5]s</scale></mesh></geometry>` +
		`<material><ambient>%[6]s 1</ambient><diffuse>%[6]s 1</diffuse></material>%[7]s</visual>
        <collision name="%[1]s">%[2]s<geometry><mesh><uri>%[4]s</uri><scale>%[5]s</scale></mesh></geometry></collision>
`
	sdfEndOfModel = "      </link>\n    </model>\n"
)

func sdfPose(at space.Vec, q Quaternion) string {
	return `<pose rotation_format="quat_xyzw">` + numbers(" ", at.X, at.Y, at.Z, q.X, q.Y, q.Z, q.W) + "</pose>"
}

func (w *World) sdfRock(text io.Writer, r *Rock, pose string, files shapeFiles) {
	label := ""
	if r.Label != "" {
		label = "<clast:label>" + xmlText(r.Label) + "</clast:label>"
	}
	fmt.Fprintf(text, sdfPart, fmt.Sprint("rock_", r.ID), pose, files.visual, files.hull, spaced(w.scale(r)), spaced(w.Materials[r.Material].Colour), label)
}

// sdfMeshes writes the files of the bed and the shapes. All have normals, without which Gazebo's physics passes over a mesh.
func (w *World) sdfMeshes(ctx context.Context, out Output) (bed shapeFiles, shapes []shapeFiles, err error) {
	if err := out.Beside(sdfFolder+sdfMaterialFile, []byte("newmtl plain\nKd 1 1 1\n")); err != nil {
		return bed, nil, err
	}
	shapes = make([]shapeFiles, len(w.Shapes))
	err = w.eachShape(ctx, theBed, out.Threads, func(_ []byte, i int, s *shaper) (_ []byte, err error) {
		if i == theBed {
			bed, err = s.sdfOneFile(out, sdfFolder+"bed", &s.mesh)
			return nil, err
		}
		stem := fmt.Sprintf("%sshape_%d", sdfFolder, w.Shapes[i].ID)
		shapes[i], err = s.sdfRockFiles(out, stem)
		return nil, err
	}, out.write)
	return bed, shapes, err
}

// sdfRockFiles draws a small convex rock as its hull, which is about as near its ideal surface as its mesh is. Those
// are most of a field's rocks, and a second file for each would double the time.
func (s *shaper) sdfRockFiles(out Output, stem string) (files shapeFiles, err error) {
	const smallVertices = 160
	hull, err := s.hull()
	if err != nil {
		return files, err
	}
	if s.shape.Convex && len(s.mesh.X) <= smallVertices {
		return s.sdfOneFile(out, stem, hull)
	}
	if files, err = s.sdfOneFile(out, stem, &s.mesh); err == nil {
		files.hull, err = s.writeSTL(out, stem+hullSuffix, hull)
	}
	return files, err
}

// sdfOneFile writes a mesh that is both drawn and collided with.
func (s *shaper) sdfOneFile(out Output, stem string, surface *mesh.Mesh) (shapeFiles, error) {
	m := s.shader.Shade(surface, s.shape.Crease)
	file, err := s.meshFile(meshfile.OBJ, sdfOBJHead, &m.Mesh, m.Normals)
	if err != nil {
		return shapeFiles{}, err
	}
	name, err := out.beside(stem, "obj", file)
	return shapeFiles{name, name}, err
}
