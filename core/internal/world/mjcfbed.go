package world

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/space"
)

// bedThickness is how far, in metres, the bed is solid under its lowest point.
const bedThickness = 1

const (
	mjcfBedGeom = `    <geom name="bed" type="hfield" hfield="bed" pos="%s" material="%s"%s/>
`
	mjcfBedHullGeom = `    <geom name="bed_hull" %s group="3" rgba="0 0 0 0"/>
`
)

// mjcfBed writes the bed's assets, and gives its geoms.
func (w *World) mjcfBed(out Output) (geoms string, err error) {
	at, err := w.Bed.mjcfHeightField(out, "bed")
	if err != nil {
		return "", err
	}
	material := w.Materials[w.Bed.Material].Name
	hull, err := w.mjcfBedHull(out, at.Z-bedThickness)
	if hull == "" {
		return fmt.Sprintf(mjcfBedGeom, spaced(at), material, ""), err
	}
	return fmt.Sprintf(mjcfBedGeom, spaced(at), material, ` contype="0" conaffinity="0"`) + fmt.Sprintf(mjcfBedHullGeom, hull), err
}

// mjcfBedHull writes a simpler surface to collide with, if the bed has one, and gives the attributes of its geom.
// MuJoCo keeps only the first 50 contacts of a geom with a height field, so a face that lies on more triangles is held up on
// one side, and is thrown or falls through. A plane therefore becomes a slab, and a smooth bed has fewer heights.
func (w *World) mjcfBedHull(out Output, base float64) (attributes string, err error) {
	if corners, isPlane := w.Bed.plane(w.Origin[2]); isPlane {
		var vertices []string
		for _, c := range corners {
			vertices = append(vertices, spaced(c), numbers(" ", c.X, c.Y, base))
		}
		_, err = fmt.Fprintf(out.File, "    <mesh name=\"bed_hull\" vertex=\"%s\"/>\n", strings.Join(vertices, " "))
		return `type="mesh" mesh="bed_hull"`, err
	}
	// A triangle gives one contact, so a body that is smaller than one would wobble. A robot's foot is taken to be 0.1 m long.
	const foot, tolerance = 0.1, 1e-3
	widest := foot
	for i := range w.Rocks {
		if r := &w.Rocks[i]; r.Inertia != nil {
			widest = min(widest, r.Size.X)
		}
	}
	thin := w.Bed.thinned(widest, tolerance)
	if thin == nil {
		return "", nil
	}
	at, err := thin.mjcfHeightField(out, "bed_hull")
	return fmt.Sprintf(`type="hfield" hfield="bed_hull" pos="%s"`, spaced(at)), err
}

// mjcfHeightField writes the height field, and gives the position of its geom. A height field can have no hole, so nodata is a pit.
func (b *Bed) mjcfHeightField(out Output, name string) (space.Vec, error) {
	const pitDepth = 1 // metres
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
	path, err := out.beside(mjcfFolder+name, "bin", file)
	// A ray through a vertex can slip between MuJoCo's triangles, so the field lies just off the centres of cells.
	const aside = 1e-6
	// MuJoCo spreads the heights from 0 to the third size, which must be positive. It leaves a level field at 0.
	size := numbers(" ", float64((b.East-b.West)/2)+4*aside, float64((b.North-b.South)/2)+7*aside, max(float64(high-low), 1e-6), bedThickness)
	fmt.Fprintf(out.File, "    <hfield name=\"%s\" file=\"%s\" size=\"%s\"/>\n", name, path, size)
	return space.Vec{X: float64((b.West+b.East)/2) + aside, Y: float64((b.South+b.North)/2) + 3*aside, Z: float64(low)}, err
}
