package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/run"
)

// describe completes a sentence that begins with "Expect".
func describe(f *run.Forecast) string {
	return fmt.Sprintf("about %s on %s cells: %s of files, and roughly %s on %s",
		rockCount(f.Rocks), humanize.Comma(f.Cells), humanize.Bytes(uint64(f.Bytes)),
		roughly(f.CoreSeconds/float64(f.Threads)), english.Plural(f.Threads, "thread", ""))
}

// summarise ends a run, a shard or a merge.
func (a *app) summarise(verb string, r *run.Result, took time.Duration) error {
	pace := perRock(took, r.Rocks-r.KeptRocks)
	switch m := r.Manifest; {
	case m != nil:
		a.notef("%s %s on %d × %d cells in %s%s.", verb, rockCount(r.Rocks), m.Cols, m.Rows, brief(took), pace)
		a.noteLeftOut(m.Groups)
		if m.World != nil && m.World.Movable > 0 {
			a.notef("Freed %s of the world's %s.", humanize.Comma(int64(m.World.Movable)), rockCount(int64(m.World.Rocks)))
		}
		a.noteFiles(r.Dir, m.Files)
	case r.KeptTiles == r.Tiles && r.Tiles > 0:
		a.notef("%s was finished before, and is intact.", r.Dir)
	default:
		a.notef("Made %s on %s in %s%s.", rockCount(r.Rocks), english.Plural(r.Tiles, "tile", ""), brief(took), pace)
		a.notef("%s is ready for clast merge.", r.Dir)
	}
	return a.printJSON(struct {
		*manifest.Field
		*run.Result
		Rocks   int64   `json:"rocks"` // which both have
		Seconds float64 `json:"seconds"`
	}{r.Manifest, r, r.Rocks, took.Seconds()})
}

func (a *app) noteLeftOut(groups []manifest.FieldGroup) {
	var rocks int64
	for _, g := range groups {
		rocks += g.LeftOut
	}
	if rocks > 0 {
		a.notef("Left out %s that found no place.", rockCount(rocks))
	}
}

func (a *app) noteFiles(dir string, files map[string]int64) {
	names := slices.Sorted(maps.Keys(files))
	for i, name := range names {
		if folder, _, inside := strings.Cut(name, "/"); inside { // which may have thousands of files
			names[i] = folder + "/"
		}
	}
	a.notef("%s holds %s (%s).", dir, strings.Join(append(slices.Compact(names), "manifest.json"), ", "), sizeOf(files))
}
