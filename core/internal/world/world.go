// Package world describes a field as simulators and studios see it, and writes that description in their
// formats: MJCF for MuJoCo, SDF for Gazebo, USD and glTF.
//
// A [World] is a bed, and rocks that each have a pose, a [Shape] and a mass. Coordinates are metres east, north and up.
// Each format has a file of its own here, and none of them knows how the rocks were made.
package world

import (
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/internal/srgb"
	"github.com/clast-rocks/clast/mesh"
)

// World holds all but the meshes of its shapes in memory.
type World struct {
	// Origin is the point of the scene from which all else is measured.
	Origin    [3]float64
	Bed       Bed
	Materials []Material
	Shapes    []Shape
	Rocks     []Rock
	// LoadMesh reads the mesh of a shape into dst, and may reuse its storage. It is safe for concurrent use.
	LoadMesh func(dst *mesh.Mesh, shape int) error
}

// Material is a lithology, or that of the bed. Its name is an identifier.
type Material struct {
	Name   string
	Colour space.Vec // red, green and blue from 0 to 1, in sRGB
}

// linear gives the shares of light that a material reflects.
func (m Material) linear() space.Vec {
	return space.Vec{X: srgb.Linear(m.Colour.X), Y: srgb.Linear(m.Colour.Y), Z: srgb.Linear(m.Colour.Z)}
}

// Shape is a closed mesh about the middle of its box, with that box's sides along the axes.
type Shape struct {
	// ID is that of the first rock that has the shape, and Size is that rock's, which the mesh has too.
	ID   uint32
	Size space.Vec
	// Shared says that other rocks have it too, and Movable that one of them is not fixed.
	Shared, Movable bool
	// Convex is false unless that is known.
	Convex bool
	// Crease is the least bend, in degrees, that is shaded as an edge.
	Crease float64
}

// Rock is a shape that is stretched to a size, then turned, and then moved to a position.
type Rock struct {
	ID                     uint32
	Group, Material, Shape int
	Label                  string
	Size, Position         space.Vec
	Turn                   Quaternion
	Mass                   float64 // kg
	// Inertia is nil for a rock that is fixed.
	Inertia *Inertia
}

// Movable counts the rocks that are not fixed.
func (w *World) Movable() (rocks int) {
	for i := range w.Rocks {
		if w.Rocks[i].Inertia != nil {
			rocks++
		}
	}
	return rocks
}

// scale stretches a rock's shape to its size.
func (w *World) scale(r *Rock) space.Vec {
	own := w.Shapes[r.Shape].Size
	return space.Vec{X: r.Size.X / own.X, Y: r.Size.Y / own.Y, Z: r.Size.Z / own.Z}
}

const (
	// friction holds the rocks of a pile, which were settled with 0.4. It is MuJoCo's and Gazebo's default.
	friction = 1
	// roughness is that of a matt surface.
	roughness = 0.9
)
