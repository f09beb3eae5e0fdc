package merge

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core/internal/fieldfiles"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/shell"
	"github.com/clast-rocks/clast/internal/version"
)

type finishedShard struct {
	shard.Shard
	journal.Checkpoint
}

// fault says what is wrong with a shard, as in "is missing".
type fault struct {
	of   shard.Shard
	what string
}

// inspect finds the run that most of the shards are of, and gives all of its shards in order.
func inspect(dir string, found []shard.Shard) (*fieldfiles.Plan, []finishedShard, error) {
	runs, faults := sortByRun(dir, found)
	if len(runs) == 0 {
		return nil, nil, refuse(dir, faults)
	}
	majority := slices.MaxFunc(runs, func(a, b *shardSet) int { return len(a.shards) - len(b.shards) })
	for _, other := range runs {
		for _, s := range other.shards {
			if other != majority {
				faults = append(faults, fault{s, fmt.Sprintf("is foreign: beside shard %s it has %s", majority.shards[0], other.Differs(majority.Identity))})
			}
		}
	}
	count := majority.shards[0].Count
	for i := range count {
		if _, there := slices.BinarySearchFunc(found, shard.Shard{Index: i, Count: count}, shard.Compare); !there {
			faults = append(faults, fault{shard.Shard{Index: i, Count: count}, "is missing"})
		}
	}
	majority.Shard = shard.Shard{}
	// Any release merges shards of its own format and earlier ones, but resumes only a merge that it began itself.
	majority.Merging, majority.Version = count, version.String()
	p, err := fieldfiles.NewPlan(majority.Identity)
	if err != nil {
		return nil, nil, err
	}
	var shards []finishedShard
	for _, s := range majority.shards {
		last := journal.Last(s.Dir(dir))
		if what := shortfall(p, dir, s, last); what != "" {
			faults = append(faults, fault{s, what})
		}
		shards = append(shards, finishedShard{s, last})
	}
	if len(faults) > 0 {
		return nil, nil, refuse(dir, faults)
	}
	return p, shards, nil
}

// shardSet is some shards of one run. The index in its identity is 0.
type shardSet struct {
	shard.Identity
	shards []shard.Shard
}

// sortByRun sorts the shards into runs by their identity. A shard that this program could not merge is a fault.
func sortByRun(dir string, found []shard.Shard) (runs []*shardSet, faults []fault) {
	for _, s := range found {
		id, err := s.ReadIdentity(dir)
		switch {
		case id.Format > workspace.Format:
			faults = append(faults, fault{s, fmt.Sprintf("is foreign: it has shard format %d, and this clast reads formats up to %d", id.Format, workspace.Format)})
		case err != nil || id.Format != workspace.Format:
			faults = append(faults, fault{s, "is unfinished or damaged: it has no readable " + workspace.IdentityName})
		case id.Shard != s:
			faults = append(faults, fault{s, fmt.Sprintf("is foreign: its folder holds shard %s", id.Shard)})
		default:
			id.Shard.Index = 0
			i := slices.IndexFunc(runs, func(r *shardSet) bool { return id.Differs(r.Identity) == "" })
			if i < 0 {
				i, runs = len(runs), append(runs, &shardSet{Identity: id})
			}
			runs[i].shards = append(runs[i].shards, s)
		}
	}
	return runs, faults
}

// shortfall says what a shard lacks, as far as can be seen without reading its streams.
func shortfall(p *fieldfiles.Plan, dir string, s shard.Shard, last journal.Checkpoint) string {
	first, end := s.Tiles(p.Job.Tiles())
	streams := p.Streams()
	switch {
	case last.Done != end-first:
		return fmt.Sprintf("is unfinished: it has %d of its %d tiles", last.Done, end-first)
	case last.Done == 0 && last.Lengths == nil:
		return "" // a shard with no tiles saves no checkpoint
	case len(last.Lengths) != len(streams) || len(last.Counts) != p.Counters:
		return "is damaged: its log is of other files"
	}
	for i, stream := range streams {
		info, err := os.Stat(filepath.Join(s.Dir(dir), stream.FileName()))
		if err != nil {
			return fmt.Sprintf("is cut: it has no %s", stream.FileName())
		}
		if info.Size() != last.Lengths[i] {
			return fmt.Sprintf("is cut: %s has %d bytes, not %d", stream.FileName(), info.Size(), last.Lengths[i])
		}
	}
	return ""
}

func refuse(dir string, faults []fault) error {
	const shown = 20
	slices.SortFunc(faults, func(a, b fault) int { return shard.Compare(a.of, b.of) })
	var list strings.Builder
	for _, f := range faults[:min(len(faults), shown)] {
		fmt.Fprintf(&list, "\n  shard %s (%s) %s", f.of, f.of.Dir(dir), f.what)
	}
	if len(faults) > shown {
		fmt.Fprintf(&list, "\n  and %d more", len(faults)-shown)
	}
	return input.Errorf("cannot merge %s:%s\nRepeat run.Field with FieldOptions.Shard %s, and likewise for each of these, or remove the folder of one that does not belong. No shard was changed.",
		dir, &list, faults[0].of)
}

func noShards(dir string) error {
	return input.Errorf("%s has no shards: make them with run.Field, given Output.Dir %s and FieldOptions.Shard i/N", dir, shell.Quote(dir))
}
