package export

import (
	"context"

	"github.com/clast-rocks/clast/core/internal/world"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// worldFormat is one of the files that package world writes.
type worldFormat struct {
	name  string
	write world.Writer
	// user names the programs that load it, and mostRocks is what takes them up to a minute, and 4 to 8 GB.
	user      string
	mostRocks float64
	// posts is about the number of the bed's heights, unless BedMeshCell sets it.
	posts float64
	// These forecast the file, and those beside it.
	postBytes, vertexBytes, vertexSeconds float64
}

// A height field takes a thirtieth of the room of a mesh, so it is finer.
var worldFormats = []worldFormat{
	{"world.xml", world.WriteMJCF, "MuJoCo", 20_000, defaultPosts, 4, 50, 150e-9},
	{"world.sdf", world.WriteSDF, "Gazebo", 20_000, defaultPosts / 4, 150, 140, 1000e-9},
	{"world.usda", world.WriteUSDA, "a stage in text", 100_000, defaultPosts / 4, 100, 140, 900e-9},
	{"world.glb", world.WriteGLB, "a studio or a game engine", 100_000, defaultPosts / 4, 48, 60, 250e-9},
}

// worldSink is world.xml, .sdf, .usda or .glb. Tiles spool the bed's heights, the rocks and their meshes, alike for
// every format. Finish reads those as a [world.World].
type worldSink struct {
	worldFormat
	job  *Job
	grid *postGrid
}

// The spools of worldSink, after postSpool.
const (
	rockSpool = postSpool + 1 + iota
	shapeSpool
)

func (f worldFormat) open(job *Job) (Sink, error) {
	if job.MovableBelow > 0 && job.Scene.Contact == scene.Overlap {
		return nil, input.Errorf("rocks that overlap would fly apart: take `contact: overlap` out of the scene, or leave out FieldOptions.MovableBelow")
	}
	if err := f.checkRocks(job); err != nil {
		return nil, err
	}
	grid, err := job.newPostGrid(beds, evenly, job.postStep(f.posts))
	if err != nil {
		return nil, err
	}
	if err := grid.needArea(f.name); err != nil {
		return nil, err
	}
	return &worldSink{f, job, grid}, f.checkBed(grid)
}

func (s *worldSink) Layout() Layout {
	const rockBytes, rockSeconds, spooledRockBytes, spooledVertexBytes, postSeconds = 450, 8e-6, 200, 20, 2e-9 // the last for each byte
	posts, vertices := float64(s.grid.count()), s.job.distinctVertices()
	rocks, spooledVertices := s.job.worldRocks(s.grid.ground(), s.job.MeshMinSize)
	bytes := float64(s.postBytes*posts) + float64(s.vertexBytes*vertices) + float64(rockBytes*rocks)
	return Layout{
		Streams: make([]Stream, shapeSpool+1), Bed: true, Volumes: true, Bytes: bytes, LateBytes: bytes,
		SpoolBytes: float64(4*posts) + float64(spooledRockBytes*rocks) + float64(spooledVertexBytes*spooledVertices),
		Seconds:    float64(postSeconds*s.postBytes*posts) + float64(s.vertexSeconds*vertices) + float64(rockSeconds*rocks),
	}
}

func (s *worldSink) Finish(ctx context.Context, file *PartialFile) error {
	w, err := s.readWorld(file)
	if err != nil {
		return err
	}
	file.Manifest.World = &manifest.World{Rocks: len(w.Rocks), Movable: w.Movable()}
	return s.write(ctx, w, world.Output{File: file.File, Beside: file.Beside, Scratch: file.Scratch, Threads: file.Threads})
}
