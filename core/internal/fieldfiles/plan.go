package fieldfiles

import (
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/journal"
)

// Plan lays out a run's files in one journal. The journal's streams are those of each sink in turn,
// and its counters are:
//
//	the manifest's (see manifest.go) | first sink's, steps | second sink's, steps | …
//
// where "steps" counts the steps that the sink's Finish has done.
type Plan struct {
	shard.Identity
	Counters int
	sinks    []sink
}

// sink is one file of a run, and says where its streams and counters are in the journal.
type sink struct {
	export.Sink
	name                      string
	layout                    export.Layout
	firstStream, firstCounter int
}

// planField describes a run, and refuses it if one of its files could not hold it.
func planField(w *workspace.Workspace, o Options) (*Plan, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	s := w.Scene
	job := &export.Job{Options: o.Formats, Scene: withoutInputs(s), Whole: s, ToCRS: w.ToCRS, Window: s.Grid().Cells(), Own: s.Grid().Cells()}
	if w.OwnBed != nil {
		job.Scene.Bed = scene.Bed{File: "own"} // sinks know as little of it as of a file
	}
	var err error
	if o.Window != nil {
		if job.Window, err = s.Window(*o.Window); err != nil {
			return nil, err
		}
		job.Own = export.OwnCells(s, job.Window, *o.Window)
	}
	job.Map, job.CRS = w.ToCRS.Grid(s.Grid().Crop(job.Window)), w.CRS
	ground := core.GroundOf(s.Grid(), job.Window)
	job.Origin = export.OriginOf(s, ground)
	for i := range s.Groups {
		job.Expected = append(job.Expected, place.Expect(&s.Groups[i], ground))
	}
	return NewPlan(shard.Identity{Shard: o.Shard, Write: o.names(), Job: job, ToCRS: w.Affine()})
}

// NewPlan opens the sinks of a run.
func NewPlan(id shard.Identity) (*Plan, error) {
	p := &Plan{Identity: id}
	if err := p.openSinks(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Plan) openSinks() error {
	p.sinks, p.Counters = nil, tallyCounters(p.Job)
	streams := 0
	for _, name := range p.Write {
		s, err := export.New(name, p.Job)
		if err != nil {
			return err
		}
		layout := s.Layout()
		p.sinks = append(p.sinks, sink{s, name, layout, streams, p.Counters})
		streams += len(layout.Streams)
		p.Counters += layout.Counters + 1
	}
	return nil
}

// withoutInputs copies a scene without its lists of rocks, and without the folders of its files.
func withoutInputs(s *scene.Scene) *scene.Scene {
	bare := func(path string) string { _, name := filepath.Split(path); return name }
	o := *s
	o.Dir, o.Notes, o.Warnings, o.Bed.File = "", nil, nil, bare(s.Bed.File)
	o.Groups = slices.Clone(s.Groups)
	for i := range o.Groups {
		g := &o.Groups[i]
		g.File, g.ShapeFile, g.Listed = bare(g.File), bare(g.ShapeFile), g.Listed[:0:0]
		g.MeshFiles = slices.Clone(g.MeshFiles)
		for k, file := range g.MeshFiles {
			g.MeshFiles[k] = bare(file)
		}
	}
	return &o
}

// tiles is the range of the window's tiles that the run draws.
func (p *Plan) tiles() (first, end int) { return p.Shard.Tiles(p.Job.Tiles()) }

// Streams lists the journal's streams. A whole run stores them as they will lie in the finished
// files. A shard stores them in tile order and without headers, since a merge will copy them.
func (p *Plan) Streams() (streams []journal.Stream) {
	for _, s := range p.sinks {
		for i, layout := range s.layout.Streams {
			stream := journal.Stream{Name: shard.StreamName(s.name, i)}
			if p.Shard.Count == 0 {
				if stream.HeaderBytes = layout.HeaderBytes; layout.Matrix != nil {
					stream.Arrange = layout.Matrix.Arrange
				}
			}
			streams = append(streams, stream)
		}
	}
	return streams
}
