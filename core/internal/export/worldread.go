package export

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"unique"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/world"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/meshbuild"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// worldReader joins what the tiles have spooled.
type worldReader struct {
	world.World
	shapes  map[formKey]int
	records [][2]int64 // where each shape's begins and ends in its spool
	end     int64      // of all the records so far
}

func (s *worldSink) readWorld(file *PartialFile) (w *world.World, err error) {
	r := &worldReader{World: world.World{Origin: s.job.Origin}, shapes: map[formKey]int{}}
	if r.Bed, err = s.readBed(file.Streams[postSpool]); err != nil {
		return nil, err
	}
	r.Bed.Material = r.material("bed", bedColour)
	if err := r.readRocks(bufio.NewReaderSize(file.Streams[rockSpool], 1<<16)); err != nil {
		return nil, fmt.Errorf("cannot read the spooled rocks: %w", err)
	}
	r.LoadMesh = func(dst *mesh.Mesh, shape int) error {
		from, to := r.records[shape][0], r.records[shape][1]
		record := make([]byte, to-from)
		if _, err := file.Streams[shapeSpool].ReadAt(record, from); err != nil {
			return err
		}
		var b meshfile.Batch
		takeRecord(&b, record, true)
		meshbuild.Clear(dst)
		appendBatch(dst, &b, space.Vec{})
		return nil
	}
	return &r.World, nil
}

func (r *worldReader) readRocks(spool io.Reader) error {
	var next [1]spooledRock
	var label []byte
	for s := &next[0]; ; {
		if _, err := io.ReadFull(spool, mem.View[byte](next[:])); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		label = label[:0]
		if _, err := io.ReadFull(spool, mem.Extend(&label, int(s.labelBytes))); err != nil {
			return err
		}
		// Subtracting the origin brings out the rounding of a large coordinate.
		at := s.position.Sub(space.Of(r.Origin))
		at.X, at.Y = precision.RoundLength(at.X), precision.RoundLength(at.Y)
		rock := world.Rock{
			ID: s.id, Group: int(s.group), Material: r.material(core.Lithology(s.lithology).String(), rockColours[s.lithology]), Shape: r.shape(s),
			Label: unique.Make(string(label)).Value(), Size: s.size, Position: at, Turn: s.turn, Mass: s.mass,
		}
		// A hole is an edge of the bed too, and only here is the whole bed known.
		if s.inertia != (world.Inertia{}) && !r.Bed.HasHoleNear(at.X, at.Y, max(s.size.X, s.size.Z)/2) {
			rock.Inertia, r.Shapes[rock.Shape].Movable = new(s.inertia), true
		}
		r.Rocks = append(r.Rocks, rock)
	}
}

// shape gives the index of a rock's shape, which is that of the first rock with its form.
func (r *worldReader) shape(s *spooledRock) int {
	start := r.end
	r.end += int64(s.recordBytes)
	if i, known := r.shapes[s.form]; known {
		r.Shapes[i].Shared = true
		return i
	}
	if s.form != (formKey{}) {
		r.shapes[s.form] = len(r.Shapes)
	}
	r.Shapes, r.records = append(r.Shapes, world.Shape{ID: s.id, Size: s.size, Convex: s.form == formKey{}, Crease: body.Crease(core.Shape(s.shape))}), append(r.records, [2]int64{start, r.end})
	return len(r.Shapes) - 1
}

// material gives the index of a material, and adds it if it is new.
func (r *worldReader) material(name string, colour uint32) int {
	i := slices.IndexFunc(r.Materials, func(m world.Material) bool { return m.Name == name })
	if i < 0 {
		i, r.Materials = len(r.Materials), append(r.Materials, world.Material{Name: name, Colour: channels(colour).Scale(1.0 / 255)})
	}
	return i
}

func (s *worldSink) readBed(spool io.ReaderAt) (world.Bed, error) {
	g, origin, ground := s.grid, space.Of(s.job.Origin), s.grid.ground()
	b := world.Bed{
		Cols: len(g.cols.at), Rows: len(g.rows.at), Heights: make([]float32, g.count()),
		West: ground.XMin - origin.X, South: ground.YMin - origin.Y, East: ground.XMax - origin.X, North: ground.YMax - origin.Y,
	}
	for row := range b.Rows {
		if err := g.readRow(b.Heights[row*b.Cols:][:b.Cols], spool, row); err != nil {
			return b, err
		}
	}
	for i := range b.Heights {
		b.Heights[i] -= float32(origin.Z)
	}
	b.LoadMesh = func(dst *mesh.Mesh) error {
		meshbuild.Clear(dst)
		strip := g.newRow(spool)
		for row := range b.Rows {
			if err := strip.load(row); err != nil {
				return err
			}
			appendBatch(dst, &strip.Batch, origin)
		}
		return nil
	}
	return b, nil
}

func appendBatch(m *mesh.Mesh, b *meshfile.Batch, origin space.Vec) {
	first := uint32(len(m.X) - b.Shared)
	for _, p := range b.Vertices[b.Shared:] {
		meshbuild.AddVertex(m, space.Of(p).Sub(origin).Narrow())
	}
	for _, t := range b.Triangles {
		meshbuild.AddTriangle(m, first+t[0], first+t[1], first+t[2])
	}
}
