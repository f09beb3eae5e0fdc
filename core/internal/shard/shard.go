// Package shard describes the parts in which a large field can be made: which tiles each has, where it
// lies until it is merged, and which run it belongs to.
package shard

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/clast-rocks/clast/internal/input"
)

const (
	maxShards  = 100_000
	shardsDir  = "shards"
	folderName = "%d-of-%d"
)

// Shard is share Index, counted from 0, of Count equal runs of tiles.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Check refuses a shard that cannot be.
func (s Shard) Check() error {
	if s.Count < 1 || s.Count > maxShards {
		return input.Errorf("cannot split a run into %d shards: give a number from 1 to %d", s.Count, maxShards)
	}
	if s.Index < 0 || s.Index >= s.Count {
		return input.Errorf("there is no shard %s: shards count from 0, so the last is %s", s, Shard{s.Count - 1, s.Count})
	}
	return nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Compare orders shards by their count, and then by their index.
func Compare(a, b Shard) int { return cmp.Or(a.Count-b.Count, a.Index-b.Index) }

// Dir is where the shard waits to be merged.
func (s Shard) Dir(output string) string {
	return filepath.Join(output, shardsDir, fmt.Sprintf(folderName, s.Index, s.Count))
}

// Tiles gives the shard's range of a run's tiles, which may be empty. The zero Shard has them all.
func (s Shard) Tiles(all int) (first, end int) {
	if s.Count == 0 {
		return 0, all
	}
	return s.Index * all / s.Count, (s.Index + 1) * all / s.Count
}
