package run

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
)

// Merge joins the shards in a folder into the files that a single run would have written, and then
// removes them. It reads neither the scene nor its inputs. A shard that is missing, unfinished,
// damaged or of another run is refused by name, and nothing is changed.
//
// On a folder with no shards and a finished run it does nothing, and returns that run.
func Merge(ctx context.Context, o Output) (*Result, error) {
	o = o.withDefaults()
	if _, err := os.Stat(o.Dir); err != nil {
		return nil, noShards(o.Dir)
	}
	folder, err := publish.Open(o.Dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	found := findShards(o.Dir)
	if len(found) == 0 {
		return mergedBefore(ctx, o)
	}
	p, shards, err := inspect(o.Dir, found)
	if err != nil {
		return nil, err
	}
	if err := folder.Claim(ctx, o.claim(fieldCommand, p.Write, nil)); err != nil {
		return nil, err
	}
	if err := o.checkDisk(p.mergeBytes(shards), folder.Work(), "or move the folder to another disk"); err != nil {
		return nil, err
	}
	r, err := p.complete(ctx, folder, o, func(j *journal.Journal) error { return p.join(ctx, j, shards, o) })
	if err == nil {
		removeShards(o.Dir, folder.Scratch(), shards)
	}
	return r, err
}

// mergeBytes is a copy of the shards, and the forecast of what finishing adds to them.
func (p *plan) mergeBytes(shards []finishedShard) (bytes float64) {
	for _, s := range shards {
		for _, n := range s.Lengths {
			bytes += float64(n)
		}
	}
	for _, s := range p.sinks {
		bytes += s.layout.LateBytes
	}
	return bytes
}

func mergedBefore(ctx context.Context, o Output) (*Result, error) {
	if err := (publish.Claim{Command: fieldCommand, Overwrite: true}).Check(ctx, o.Dir); err != nil {
		return nil, err
	}
	m := new(Manifest)
	if publish.ReadJSON(filepath.Join(o.Dir, publish.ManifestName), m) != nil {
		return nil, noShards(o.Dir)
	}
	o.notef("%s has no shards, and holds a finished run", o.Dir)
	return &Result{Manifest: m, Dir: o.Dir, Rocks: m.Rocks, KeptRocks: m.Rocks}, nil
}

// join appends the shards that the journal lacks.
func (p *plan) join(ctx context.Context, j *journal.Journal, shards []finishedShard, o Output) error {
	tiles, streams := p.Job.Tiles(), p.streams()
	o.Progress(int64(j.Done), int64(tiles))
	for _, s := range shards {
		if _, end := s.tiles(tiles); end <= j.Done {
			continue
		}
		var group errgroup.Group
		group.SetLimit(o.Threads)
		for i, stream := range streams {
			group.Go(func() error {
				var sum checksum.Sum
				err := copyFile(io.MultiWriter(j.Writer(i), &sum), filepath.Join(s.dir(o.Dir), stream.FileName()), newCopyBuffer(), ctx.Err)
				if err == nil && uint32(sum) != s.Sums[i] {
					return refuse(o.Dir, []fault{{s.Shard, fmt.Sprintf("is damaged: %s fails its checksum", stream.FileName())}})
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
		o.Progress(int64(j.Done), int64(tiles))
	}
	return nil
}

// removeShards first moves the shards' files to scratch, which is quick, so that a kill while their bytes
// are being freed does not leave half of a set. It spares a shard that is being run again, and the
// folder of one that holds a file of the user's.
func removeShards(dir, scratch string, shards []finishedShard) {
	for _, s := range shards {
		folder, err := publish.Open(s.dir(dir))
		if err != nil {
			continue
		}
		for _, name := range workFiles(s.dir(dir)) {
			_ = os.Rename(filepath.Join(s.dir(dir), name), filepath.Join(scratch, fmt.Sprint(s.Index, "-", name)))
		}
		folder.Close()
		removeWork(s.dir(dir)) // the files too, if they lie on another disk
	}
	_ = os.Remove(filepath.Join(dir, shardsDir)) // only if it is empty
}
