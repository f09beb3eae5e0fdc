// Package merge joins the shards of a field into the files of a single run.
package merge

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/clast-rocks/clast/core/internal/fieldfiles"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
)

// Shards merges the shards in the workspace's output folder, and removes them.
func Shards(ctx context.Context, w *workspace.Workspace) (*fieldfiles.Result, error) {
	if _, err := os.Stat(w.Dir); err != nil {
		return nil, noShards(w.Dir)
	}
	if err := w.Lock(w.Dir); err != nil {
		return nil, err
	}
	found := shard.Find(w.Dir)
	if len(found) == 0 {
		return mergedBefore(w)
	}
	p, shards, err := inspect(w.Dir, found)
	if err != nil {
		return nil, err
	}
	if err := w.Folder.Claim(ctx, w.Claim(fieldfiles.Command, p.Write)); err != nil {
		return nil, err
	}
	lengths := make([]int64, len(p.Streams()))
	for _, s := range shards {
		for i, n := range s.Lengths {
			lengths[i] += n
		}
	}
	if err := w.Accept(p.MergeWork(lengths), w.Folder.Work(), "or move the folder to another disk"); err != nil {
		return nil, err
	}
	r, err := p.Complete(ctx, w, func(j *journal.Journal) error { return appendShards(ctx, w, j, p, shards) })
	if err != nil {
		return nil, err
	}
	for _, s := range shards {
		s.Remove(w.Dir, w.Folder.Scratch())
	}
	return r, nil
}

func mergedBefore(w *workspace.Workspace) (*fieldfiles.Result, error) {
	m := new(manifest.Field)
	if publish.ReadJSON(filepath.Join(w.Dir, publish.ManifestName), m) != nil || m.Command != fieldfiles.Command {
		return nil, noShards(w.Dir)
	}
	w.Notef("%s has no shards, and holds a finished run", w.Dir)
	return &fieldfiles.Result{Manifest: m, Dir: w.Dir, Rocks: m.Rocks, KeptRocks: m.Rocks}, nil
}

// appendShards appends the shards that the journal lacks.
func appendShards(ctx context.Context, w *workspace.Workspace, j *journal.Journal, p *fieldfiles.Plan, shards []finishedShard) error {
	tiles, streams := p.Job.Tiles(), p.Streams()
	for _, s := range shards {
		if _, end := s.Tiles(tiles); end <= j.Done {
			continue
		}
		var group errgroup.Group
		group.SetLimit(w.Threads)
		for i, stream := range streams {
			group.Go(func() error {
				var sum checksum.Sum
				err := workspace.CopyFile(ctx, io.MultiWriter(j.Writer(i), &sum), filepath.Join(s.Dir(w.Dir), stream.FileName()), make([]byte, workspace.CopyBufferBytes))
				if err == nil && uint32(sum) != s.Sums[i] {
					return refuse(w.Dir, []fault{{s.Shard, fmt.Sprintf("is damaged: %s fails its checksum", stream.FileName())}})
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, n := range s.Counts {
			j.Counts[i] += n
		}
		j.Done += s.Done
		if err := j.Save(); err != nil {
			return err
		}
		w.Progress(int64(j.Done), int64(tiles))
	}
	return nil
}
