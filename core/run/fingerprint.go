package run

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// bigInput is the size from which a single run knows a file by its size and time alone, so that a
// window of a huge survey need not read all of it. Shards may see different copies, and always read.
const bigInput = 64 << 20

// fingerprints identifies each input file, by its path from the scene.
func fingerprints(ctx context.Context, s *scene.Scene, sharded bool) (map[string]string, error) {
	prints := map[string]string{}
	paths := append(s.Files(), bed.SideFiles(s.Bed.File)...)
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
