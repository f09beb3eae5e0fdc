package workspace

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"syscall"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
)

// IdentityName is the file, beside a journal, that says which run the journal belongs to.
const IdentityName = "shard.json"

// Resumable describes work that is kept in a journal, so that a stopped run can go on from it.
type Resumable[ID interface{ Differs(ID) string }] struct {
	Dir string // of the journal
	// Identity holds all that decides the run's bytes. The work of a run with another is dropped.
	Identity ID
	Streams  []journal.Stream
	Counters int
	// Pieces is the number of tiles or chips to make, and Unit their name in notes.
	Pieces int
	Unit   string
	// Clear removes the journal and its identity from Dir.
	Clear func(dir string) error
}

// Run opens the journal, has fill append what it lacks, and then calls commit. After a failure, the
// journal stays unless nothing in it could be of use again.
func (r Resumable[ID]) Run(ctx context.Context, w *Workspace, fill func(*journal.Journal) error, commit func() error) error {
	j, err := r.open(ctx, w)
	if err == nil {
		if 0 < j.Done && j.Done < r.Pieces {
			w.Notef("resuming: %d of %d %s were finished before", j.Done, r.Pieces, r.Unit)
		}
		w.Progress(int64(j.Done), int64(r.Pieces))
		err = errors.Join(fill(j), j.Close())
	}
	badInput := errors.Is(err, input.ErrBad) // mending that will make it another run
	if err == nil {
		err = commit()
	}
	switch {
	case err == nil:
	case badInput || journal.Last(r.Dir).Done == 0:
		_ = r.Clear(r.Dir) // the next run clears what stays
	case ctx.Err() != nil:
		w.Notef("the finished work is kept: run the same command to go on, or remove %s to give up", r.Dir)
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("%w\nFree some space and run the same command to go on, or remove %s to give up", err, r.Dir)
	}
	return err
}

func (r Resumable[ID]) open(ctx context.Context, w *Workspace) (*journal.Journal, error) {
	var earlier ID
	path := filepath.Join(r.Dir, IdentityName)
	// Nothing says whether a caller's own bed is the one of the earlier run.
	if publish.ReadJSON(path, &earlier) == nil && w.OwnBed == nil {
		difference := earlier.Differs(r.Identity)
		if difference == "" {
			return journal.Open(ctx, r.Dir, r.Streams, r.Counters)
		}
		w.Notef("starting afresh: the earlier work in %s has %s", w.Dir, difference)
	}
	if err := r.Clear(r.Dir); err != nil {
		return nil, err
	}
	if err := publish.WriteJSON(path, r.Identity); err != nil {
		return nil, err
	}
	return journal.Open(ctx, r.Dir, r.Streams, r.Counters)
}
