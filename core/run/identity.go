package run

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/stage"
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
	err := stage.ReadJSON(identityPath(dir), id)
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

// bigInput is the size from which a single run knows a file by its size and time alone, so that a
// window of a huge survey need not read all of it. Shards may see different copies, and always read.
const bigInput = 64 << 20

// fingerprints identifies each input file, by its path from the scene.
func fingerprints(ctx context.Context, s *scene.Scene, sharded bool) (map[string]string, error) {
	prints := map[string]string{}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(append(s.Files(), bed.SideFiles(s.Bed.File)...)))) {
		name, err := filepath.Rel(s.Dir, path)
		if err != nil {
			name = path
		}
		if prints[filepath.ToSlash(name)], err = fingerprint(ctx, path, sharded); err != nil {
			return nil, err
		}
	}
	return prints, nil
}

func fingerprint(ctx context.Context, path string, sharded bool) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", input.Errorf("cannot read an input of the scene: %w", err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && !sharded && info.Size() >= bigInput {
		return fmt.Sprintf("%d bytes at %d", info.Size(), info.ModTime().UnixNano()), nil
	}
	sum := sha256.New()
	_, err = io.Copy(sum, interruptible{ctx.Err, f})
	return fmt.Sprintf("sha256:%x", sum.Sum(nil)), err
}

// interruptible is a reader that stops when a run does.
type interruptible struct {
	stopped func() error
	source  io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.stopped(); err != nil {
		return 0, err
	}
	return r.source.Read(p)
}
