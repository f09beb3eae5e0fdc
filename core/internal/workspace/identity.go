package workspace

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/version"
)

// Format is the version of the layout of a shard, and of any run's unfinished work.
const Format = 2

// Identity is that part of what decides a run's bytes which all kinds of run have. Each kind embeds
// it beside its own options.
type Identity struct {
	Format  int               `json:"format"`
	Version string            `json:"version"`
	Scene   json.RawMessage   `json:"scene"`
	Inputs  map[string]string `json:"inputs"` // a fingerprint of each file
}

// Identity reads the scene's input files to fingerprint them.
func (w *Workspace) Identity(ctx context.Context, sharded bool) (id Identity, err error) {
	id = Identity{Format: Format, Version: version.String()}
	if id.Scene, err = json.Marshal(w.Scene.Spec()); err == nil {
		id.Inputs, err = fingerprints(ctx, w.Scene, sharded)
	}
	return id, err
}

// Differs says in what an identity differs from another, to follow the word "has". It gives "" if
// they are the same.
func (id Identity) Differs(from Identity) string {
	switch {
	case id.Format != from.Format:
		return fmt.Sprintf("shard format %d, not %d", id.Format, from.Format)
	case id.Version != from.Version:
		return fmt.Sprintf("clast version %s, not %s", id.Version, from.Version)
	case !SameJSON(id.Scene, from.Scene):
		return "another scene"
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(from.Inputs)), slices.Sorted(maps.Keys(id.Inputs))) {
		if id.Inputs[name] != from.Inputs[name] {
			return "another input file " + name
		}
	}
	return ""
}

// Checksums are the fingerprints that depend on a file's content alone, or nil if there are none.
func (id Identity) Checksums() map[string]string {
	sums := maps.Clone(id.Inputs)
	if maps.DeleteFunc(sums, func(_, sum string) bool { return !strings.HasPrefix(sum, checksumPrefix) }); len(sums) == 0 {
		return nil
	}
	return sums
}

const checksumPrefix = "sha256:"

// SameJSON reports whether two values would be stored alike.
func SameJSON[T any](a, b T) bool {
	x, xErr := json.Marshal(a)
	y, yErr := json.Marshal(b)
	return xErr == nil && yErr == nil && bytes.Equal(x, y)
}

// bigInput is the size from which a single run fingerprints a file by its size and time alone, so that a
// window of a huge survey need not read all of it. Shards may see different copies, and always read.
const bigInput = 64 << 20

// fingerprints identifies each input file, by its path from the scene.
func fingerprints(ctx context.Context, s *scene.Scene, sharded bool) (map[string]string, error) {
	prints := map[string]string{}
	paths := append(s.Files(), survey.SideFiles(s.Bed.File)...)
	for i := range s.Groups {
		paths = append(paths, survey.SideFiles(s.Groups[i].WeightFile)...)
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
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
	if info, err := os.Stat(path); err != nil {
		return "", input.Errorf("cannot read an input of the scene: %w", err)
	} else if !sharded && info.Size() >= bigInput {
		return fmt.Sprintf("%d bytes at %d", info.Size(), info.ModTime().UnixNano()), nil
	}
	sum := sha256.New()
	err := CopyFile(ctx, sum, path, nil)
	return fmt.Sprintf("%s%x", checksumPrefix, sum.Sum(nil)), err
}
