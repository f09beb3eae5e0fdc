package run

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
)

// Result is what a run did.
type Result struct {
	// Manifest is nil for a shard.
	Manifest *Manifest `json:"-"`
	// Dir is where the files are.
	Dir   string `json:"dir"`
	Rocks int64  `json:"rocks"`
	Tiles int    `json:"tiles"`
	// KeptTiles and KeptRocks are the part of those that an earlier, stopped run had finished.
	KeptTiles int   `json:"kept_tiles"`
	KeptRocks int64 `json:"kept_rocks"`
}

// complete is the one path of every run. It opens the journal and has fill append what is missing;
// then, unless the run is a shard, it finishes the files and commits them.
func (p *plan) complete(ctx context.Context, folder *publish.Folder, o Output, fill func(*journal.Journal) error) (*Result, error) {
	dir := p.journalDir(folder, o)
	j, err := p.openJournal(ctx, dir, o)
	if err != nil {
		return nil, o.stopped(ctx, dir, err)
	}
	first, end := p.Shard.tiles(p.Job.Tiles())
	r := &Result{Dir: dir, Tiles: end - first, KeptTiles: j.Done, KeptRocks: p.countRocks(j.Counts)}
	if 0 < j.Done && j.Done < r.Tiles {
		o.notef("resuming: %d of %d tiles were finished before", j.Done, r.Tiles)
	}
	err = fill(j)
	if err == nil && p.Shard.Count == 0 {
		r.Dir, r.Manifest = o.Dir, p.manifest(j.Counts)
		err = p.finish(ctx, j, folder, &r.Manifest.Facts, o)
	}
	if errors.Is(err, input.ErrBad) {
		defer removeWork(dir) // mending the input will make another run of it
	}
	if err = errors.Join(err, j.Close()); err == nil && r.Manifest != nil {
		err = folder.Commit(ctx, r.Manifest)
	}
	if err != nil {
		return nil, o.stopped(ctx, dir, err)
	}
	r.Rocks = p.countRocks(j.Counts)
	timing.CountRocks(ctx, r.Rocks-r.KeptRocks)
	return r, nil
}

func (p *plan) journalDir(folder *publish.Folder, o Output) string {
	if p.Shard.Count == 0 {
		return folder.Work()
	}
	return p.Shard.dir(o.Dir)
}

// openJournal goes on with the run's own work in a folder, and drops that of any other run.
func (p *plan) openJournal(ctx context.Context, dir string, o Output) (*journal.Journal, error) {
	if old, err := readIdentity(dir); err == nil {
		if difference := old.differs(p.identity); difference != "" {
			o.notef("starting afresh: the earlier work in %s has %s", o.Dir, difference)
		} else if old.Shard == p.Shard {
			return journal.Open(ctx, dir, p.streams(), p.counters)
		}
	}
	if err := removeFiles(dir); err != nil {
		return nil, err
	}
	if err := publish.WriteJSON(identityPath(dir), p.identity); err != nil {
		return nil, err
	}
	return journal.Open(ctx, dir, p.streams(), p.counters)
}

// stopped says how to go on after an error, or tidies up if no tile was finished.
func (o Output) stopped(ctx context.Context, dir string, err error) error {
	switch {
	case journal.Last(dir).Done == 0:
		removeWork(dir)
	case ctx.Err() != nil:
		o.notef("the finished work is kept: run the same command to go on, or remove %s to give up", dir)
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("%w\nFree some space and run the same command to go on, or remove %s to give up", err, dir)
	}
	return err
}

// workFiles lists the journal and the identity that a folder holds. Any other file there is the user's.
func workFiles(dir string) []string {
	names := journal.Files(dir, func(stream string) bool {
		number := filepath.Ext(stream)
		_, err := strconv.Atoi(strings.TrimPrefix(number, "."))
		return err == nil && slices.Contains(export.Names(), strings.TrimSuffix(stream, number))
	})
	if _, err := os.Lstat(identityPath(dir)); err == nil {
		names = append(names, identityName)
	}
	return names
}

func removeFiles(dir string) error {
	for _, name := range workFiles(dir) {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// removeWork deletes a journal, its identity and then their folder, unless that holds anything else.
func removeWork(dir string) {
	if removeFiles(dir) == nil {
		_ = os.Remove(dir)
	}
}
