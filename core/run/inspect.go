package run

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/shell"
	"github.com/clast-rocks/clast/internal/version"
)

type finishedShard struct {
	Shard
	journal.Checkpoint
}

// fault completes a sentence about a shard.
type fault struct {
	shard Shard
	what  string
}

// findShards lists the folders that are named as shards are, and hold a part of one.
func findShards(dir string) (found []Shard) {
	entries, _ := os.ReadDir(filepath.Join(dir, shardsDir))
	for _, e := range entries {
		if s, err := parseShard(e.Name(), "-of-"); err == nil && filepath.Base(s.dir(dir)) == e.Name() && workFiles(s.dir(dir)) != nil {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, compareShards)
	return found
}

func compareShards(a, b Shard) int { return cmp.Or(a.Count-b.Count, a.Index-b.Index) }

// inspect finds the run that most of the shards are of, and gives all of its shards in order.
func inspect(dir string, found []Shard) (*plan, []finishedShard, error) {
	runs, faults := sortByRun(dir, found)
	if len(runs) == 0 {
		return nil, nil, refuse(dir, faults)
	}
	majority := slices.MaxFunc(runs, func(a, b *shardSet) int { return len(a.shards) - len(b.shards) })
	for _, other := range runs {
		for _, s := range other.shards {
			if other != majority {
				faults = append(faults, fault{s, fmt.Sprintf("is foreign: beside shard %s it has %s", majority.shards[0], other.differs(majority.identity))})
			}
		}
	}
	count := majority.Shard.Count
	for i := range count {
		if _, there := slices.BinarySearchFunc(found, Shard{i, count}, compareShards); !there {
			faults = append(faults, fault{Shard{i, count}, "is missing"})
		}
	}
	// Any release merges shards of its format, but resumes only a merge that it began itself.
	majority.Shard, majority.Merging, majority.Version = Shard{}, count, version.String()
	p, err := newPlan(majority.identity)
	if err != nil {
		return nil, nil, err
	}
	var shards []finishedShard
	for _, s := range majority.shards {
		mark := journal.Last(s.dir(dir))
		if what := p.shortfall(dir, s, mark); what != "" {
			faults = append(faults, fault{s, what})
		}
		shards = append(shards, finishedShard{s, mark})
	}
	if len(faults) > 0 {
		return nil, nil, refuse(dir, faults)
	}
	return p, shards, nil
}

type shardSet struct {
	*identity
	shards []Shard
}

// sortByRun gathers the shards that this program could merge by their identity.
func sortByRun(dir string, found []Shard) (runs []*shardSet, faults []fault) {
	for _, s := range found {
		id, err := readIdentity(s.dir(dir))
		switch {
		case id.Format != 0 && id.Format != shardFormat:
			faults = append(faults, fault{s, fmt.Sprintf("is foreign: it has shard format %d, and this clast reads format %d", id.Format, shardFormat)})
		case err != nil || id.Format == 0:
			faults = append(faults, fault{s, "is unfinished or damaged: it has no readable " + identityName})
		case id.Shard != s:
			faults = append(faults, fault{s, fmt.Sprintf("is foreign: its folder holds shard %s", id.Shard)})
		default:
			i := slices.IndexFunc(runs, func(r *shardSet) bool { return id.differs(r.identity) == "" })
			if i < 0 {
				i, runs = len(runs), append(runs, &shardSet{identity: id})
			}
			runs[i].shards = append(runs[i].shards, s)
		}
	}
	return runs, faults
}

// shortfall says what a shard lacks, as far as can be seen without reading its streams.
func (p *plan) shortfall(dir string, s Shard, mark journal.Checkpoint) string {
	first, end := s.tiles(p.Job.Tiles())
	streams := p.streams()
	switch {
	case mark.Done != end-first:
		return fmt.Sprintf("is unfinished: it has %d of its %d tiles", mark.Done, end-first)
	case mark.Done == 0 && mark.Lengths == nil:
		return "" // a shard with no tiles makes no mark
	case len(mark.Lengths) != len(streams) || len(mark.Counts) != p.counters:
		return "is damaged: its log is of other files"
	}
	for i, stream := range streams {
		info, err := os.Stat(filepath.Join(s.dir(dir), stream.FileName()))
		if err != nil {
			return fmt.Sprintf("is cut: it has no %s", stream.FileName())
		}
		if info.Size() != mark.Lengths[i] {
			return fmt.Sprintf("is cut: %s has %d bytes, not %d", stream.FileName(), info.Size(), mark.Lengths[i])
		}
	}
	return ""
}

func refuse(dir string, faults []fault) error {
	const shown = 20
	slices.SortFunc(faults, func(a, b fault) int { return compareShards(a.shard, b.shard) })
	var list strings.Builder
	for _, f := range faults[:min(len(faults), shown)] {
		fmt.Fprintf(&list, "\n  shard %s (%s) %s", f.shard, f.shard.dir(dir), f.what)
	}
	if len(faults) > shown {
		fmt.Fprintf(&list, "\n  and %d more", len(faults)-shown)
	}
	return input.Errorf("cannot merge %s:%s\nRun clast field with --shard %s again, and so for each of these, or remove the folder of one that does not belong. No shard was changed.",
		dir, &list, faults[0].shard)
}

func noShards(dir string) error {
	return input.Errorf("%s has no shards: make them with clast field -o %s --shard i/N", dir, shell.Quote(dir))
}
