package run

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

const (
	maxShards = 100_000
	shardsDir = "shards"
)

// Shard is share Index, counted from 0, of Count equal runs of tiles.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// ParseShard reads "i/N".
func ParseShard(text string) (Shard, error) { return parseShard(text, "/") }

func parseShard(text, separator string) (Shard, error) {
	first, second, _ := strings.Cut(text, separator)
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	count, countErr := strconv.Atoi(strings.TrimSpace(second))
	if indexErr != nil || countErr != nil {
		return Shard{}, input.Errorf("%q is not a shard: write i/N, such as 0/8 for the first of eight", text)
	}
	return Shard{index, count}, Shard{index, count}.check()
}

func (s Shard) check() error {
	if s.Count < 1 || s.Count > maxShards {
		return input.Errorf("cannot split a run into %d shards: give a number from 1 to %d", s.Count, maxShards)
	}
	if s.Index < 0 || s.Index >= s.Count {
		return input.Errorf("there is no shard %s: shards count from 0, so the last is %s", s, Shard{s.Count - 1, s.Count})
	}
	return nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// dir is where the shard waits to be merged.
func (s Shard) dir(output string) string {
	return filepath.Join(output, shardsDir, fmt.Sprintf("%d-of-%d", s.Index, s.Count))
}

// tiles gives the shard's range of a run's tiles, which may be empty. The zero Shard has them all.
func (s Shard) tiles(all int) (first, end int) {
	if s.Count == 0 {
		return 0, all
	}
	return s.Index * all / s.Count, (s.Index + 1) * all / s.Count
}
