package run

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/version"
)

// fieldCommand is the name under which a field claims its folder.
const fieldCommand = "field"

// plan is a run's identity with its sinks, laid out in one journal.
type plan struct {
	*identity
	sinks    []sink
	counters int
}

// sink is one file of a run. The journal's first counters are the manifest's.
// After its own comes one that counts the steps of its Finish.
type sink struct {
	export.Sink
	name                      string
	layout                    export.Layout
	firstStream, firstCounter int
}

// planField describes a run, and refuses it if one of its files could not hold it.
func planField(o FieldOptions, w *workspace) (*plan, error) {
	s := o.Scene
	job := &export.Job{Options: o.Options, Scene: outline(s), Window: s.Grid().Cells()}
	var err error
	if o.Window != nil {
		if job.Window, err = s.Window(*o.Window); err != nil {
			return nil, err
		}
	}
	job.Map, job.CRS = w.toCRS.Grid(s.Grid().Crop(job.Window)), w.crs
	ground := core.GroundOf(s.Grid(), job.Window)
	job.Origin = originOf(ground)
	for i := range s.Groups {
		job.Expected = append(job.Expected, expect(&s.Groups[i], ground))
	}
	spec, err := json.Marshal(s.Spec())
	if err != nil {
		return nil, err
	}
	return newPlan(&identity{
		Format: shardFormat, Version: version.String(), Shard: o.Shard,
		Scene: spec, Write: o.Write, Job: job, ToCRS: w.affine(),
	})
}

func newPlan(id *identity) (*plan, error) {
	p := &plan{identity: id, counters: tallyCounters(id.Job)}
	streams := 0
	for _, name := range id.Write {
		s, err := export.New(name, id.Job)
		if err != nil {
			return nil, err
		}
		layout := s.Layout()
		p.sinks = append(p.sinks, sink{s, name, layout, streams, p.counters})
		streams += len(layout.Streams)
		p.counters += layout.Counters + 1
	}
	return p, nil
}

// outline is a scene without its bulk, and without what depends on where its files lie.
func outline(s *scene.Scene) *scene.Scene {
	bare := func(path string) string { _, name := filepath.Split(path); return name }
	o := *s
	o.Dir, o.Notes, o.Warnings, o.Bed.File = "", nil, nil, bare(s.Bed.File)
	o.Groups = slices.Clone(s.Groups)
	for i := range o.Groups {
		g := &o.Groups[i]
		g.File, g.ShapeFile, g.Listed = bare(g.File), bare(g.ShapeFile), g.Listed[:0:0]
	}
	return &o
}

// originOf leaves meshes in the scene's coordinates while float32 holds those to a tenth of a
// millimetre, and otherwise centres them.
func originOf(ground core.Box) [3]float64 {
	if max(-ground.XMin, -ground.YMin, ground.XMax, ground.YMax) <= 1024 {
		return [3]float64{}
	}
	x, y := ground.Centre()
	return [3]float64{math.Round(x), math.Round(y), 0}
}

func (s sink) streamName(i int) string { return fmt.Sprintf("%s.%d", s.name, i) }

// streams lays out the journal. A whole run's streams lie in their files as they finally will; a
// shard's are plain, to be copied.
func (p *plan) streams() (streams []journal.Stream) {
	for _, s := range p.sinks {
		for i, layout := range s.layout.Streams {
			stream := journal.Stream{Name: s.streamName(i)}
			if p.Shard.Count == 0 {
				if stream.HeaderBytes = layout.Lead; layout.Matrix != nil {
					stream.Arrange = layout.Matrix.Arrange
				}
			}
			streams = append(streams, stream)
		}
	}
	return streams
}
