package run

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/internal/publish"
)

const (
	// shardFormat is the version of the layout of a shard, and of a run's unfinished work.
	shardFormat  = 1
	identityName = "shard.json"
)

// identity is everything that decides a run's bytes. It lies beside each journal, and is all that
// merging needs to know.
type identity struct {
	Format  int    `json:"format"`
	Version string `json:"version"`
	Shard   Shard  `json:"shard,omitzero"`
	// Merging is the number of shards that the journal is being made from, if it is.
	Merging int               `json:"merging,omitzero"`
	Scene   json.RawMessage   `json:"scene"`
	Inputs  map[string]string `json:"inputs"`
	Write   []string          `json:"write"`
	Job     *export.Job       `json:"job"`
	ToCRS   *[6]float64       `json:"to_crs,omitzero"`
}

func identityPath(dir string) string { return filepath.Join(dir, identityName) }

func readIdentity(dir string) (*identity, error) {
	id := new(identity)
	err := publish.ReadJSON(identityPath(dir), id)
	if err == nil && id.Format == shardFormat && (id.Job == nil || id.Job.Scene == nil) {
		err = errors.New(identityName + " is incomplete")
	}
	return id, err
}

// differs says in what an identity is foreign to another, or nothing if they are of one run.
func (id *identity) differs(from *identity) string {
	switch {
	case id.Format != from.Format:
		return fmt.Sprintf("shard format %d, not %d", id.Format, from.Format)
	case id.Version != from.Version:
		return fmt.Sprintf("clast version %s, not %s", id.Version, from.Version)
	case !sameJSON(id.Scene, from.Scene):
		return "another scene"
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(from.Inputs)), slices.Sorted(maps.Keys(id.Inputs))) {
		if id.Inputs[name] != from.Inputs[name] {
			return "another input file " + name
		}
	}
	if !slices.Equal(id.Write, from.Write) || !sameJSON(id.Job, from.Job) {
		return "other options, such as --write, --window or --compress"
	}
	if id.Shard.Count != from.Shard.Count || id.Merging != from.Merging {
		return "another number of shards"
	}
	return ""
}

func sameJSON[T any](a, b T) bool {
	x, xErr := json.Marshal(a)
	y, yErr := json.Marshal(b)
	return xErr == nil && yErr == nil && bytes.Equal(x, y)
}
