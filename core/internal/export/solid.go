package export

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// solid is solid.stl: the top of the field, with four walls and a base. Nodata is a pit with a floor, so that
// the solid is one part whatever the shape of the survey.
type solid struct {
	meshFile
	grid *postGrid
}

// plinth is how far the base lies under the lowest point, as a share of the longer side. Pits are half as deep.
const plinth = 0.02

func newSolid(job *Job) (Sink, error) {
	grid, err := job.newPostGrid(heights, onCells, job.postStep(defaultPosts))
	if err != nil {
		return nil, err
	}
	if err := grid.needArea("solid.stl"); err != nil {
		return nil, err
	}
	s := &solid{meshFile{job: job, format: meshfile.STL, name: "solid", vertices: float64(grid.count()), remedy: coarserBed}, grid}
	return s, s.open(1)
}

func (s *solid) Layout() Layout {
	const spoolBytes, seconds = 4, 20e-9
	l := s.layout(spoolBytes, seconds)
	l.Streams, l.LateBytes, l.Rasters = l.Streams[:postSpool+1], l.Bytes, true
	return l
}

func (s *solid) NewEncoder(ctx context.Context) Encoder { return Encoder{Tile: s.grid.newSpooler(ctx)} }

func (s *solid) Finish(ctx context.Context, file *PartialFile) error {
	cols, rows := len(s.grid.cols.at), len(s.grid.rows.at)
	low, high, err := spooledExtremes(file.Streams[postSpool])
	if err != nil {
		return err
	}
	ground := s.grid.ground()
	thickness := float64(plinth * max(ground.Width(), ground.Height()))
	// The base is a fan round its middle.
	middle := [3]float64{2: low - thickness}
	middle[0], middle[1] = ground.Centre()
	box := meshfile.Batch{Vertices: [][3]float64{{ground.XMin, ground.YMin, middle[2]}, {ground.XMax, ground.YMax, high}}}
	s.encoder.Transform(&box)
	summary := box.Summary()
	summary.Triangles = int64(2*(cols-1)*(rows-1) + 3*2*(cols-1+rows-1))

	file.Threads = min(file.Threads, maxPostsInMemory/cols)
	return s.finish(ctx, file, summary, rows, func() pipeline.Work[[]byte] {
		b := s.grid.newRow(file.Streams[postSpool])
		b.floor = float32(low - float64(thickness/2))
		return func(row int, data *[]byte) error {
			if err := b.load(row); err != nil {
				return err
			}
			b.addWalls(row, middle)
			s.encoder.Transform(&b.Batch)
			*data = s.encoder.AppendBody((*data)[:0], &b.Batch)
			return nil
		}
	})
}

// addWalls closes the solid under those edges of a row that lie on the rim of the top.
func (b *bedRow) addWalls(row int, middleOfBase [3]float64) {
	// The rim runs anticlockwise when seen from above.
	wall := func(from, to uint32) {
		p, q, n := b.Vertices[from], b.Vertices[to], uint32(len(b.Vertices))
		p[2], q[2] = middleOfBase[2], middleOfBase[2]
		b.Vertices = append(b.Vertices, p, q, middleOfBase)
		b.Triangles = append(b.Triangles, [3]uint32{to, from, n}, [3]uint32{to, n, n + 1}, [3]uint32{n + 1, n, n + 2})
	}
	last := len(b.south) - 1
	if row > 0 {
		wall(b.north[0], b.south[0])
		wall(b.south[last], b.north[last])
	}
	for col := range last {
		switch row {
		case 0:
			wall(b.south[col+1], b.south[col])
		case len(b.grid.rows.at) - 1:
			wall(b.south[col], b.south[col+1])
		}
	}
}

// spooledExtremes gives the least and the greatest of a spool of heights, or zeros if all are nodata.
func spooledExtremes(spool *io.SectionReader) (low, high float64, err error) {
	buffer := make([]float32, 1<<16)
	buffer[0], buffer[1] = extremes(nil) // which stay there, as those so far
	for at := int64(0); at < spool.Size(); {
		more := mem.View[byte](buffer[2:])
		n, err := spool.ReadAt(more[:min(int64(len(more)), spool.Size()-at)], at)
		if err != nil {
			return 0, 0, err
		}
		buffer[0], buffer[1] = extremes(buffer[:2+n/4])
		at += int64(n)
	}
	if !isHeight(buffer[0]) {
		return 0, 0, nil
	}
	return float64(buffer[0]), float64(buffer[1]), nil
}
