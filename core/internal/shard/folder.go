package shard

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
)

// Find lists, in order, the shards of which an output folder holds any part.
func Find(output string) (found []Shard) {
	entries, _ := os.ReadDir(filepath.Join(output, shardsDir))
	for _, e := range entries {
		var s Shard
		_, err := fmt.Sscanf(e.Name(), folderName, &s.Index, &s.Count)
		if err == nil && s.Check() == nil && filepath.Base(s.Dir(output)) == e.Name() && files(s.Dir(output)) != nil {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, Compare)
	return found
}

// StreamName names one of the streams of an output file in a journal.
func StreamName(file string, stream int) string { return fmt.Sprintf("%s.%d", file, stream) }

// files lists the journal and the identity in a shard's folder. Any other file there is the user's.
func files(dir string) []string {
	names := journal.Files(dir, func(stream string) bool {
		number := filepath.Ext(stream)
		_, err := strconv.Atoi(strings.TrimPrefix(number, "."))
		return err == nil && slices.Contains(export.Names(), strings.TrimSuffix(stream, number))
	})
	if _, err := os.Lstat(filepath.Join(dir, workspace.IdentityName)); err == nil {
		names = append(names, workspace.IdentityName)
	}
	return names
}

// Clear deletes a shard's own files from its folder.
func Clear(dir string) error {
	for _, name := range files(dir) {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// Remove takes a merged shard out of an output folder, unless it is being run again. It moves the
// files to scratch, which is quick, so that a kill while they are being deleted does not leave half
// of a set. A folder stays if it holds a file of the user's.
func (s Shard) Remove(output, scratch string) {
	dir := s.Dir(output)
	folder, err := publish.Open(dir)
	if err != nil {
		return
	}
	for _, name := range files(dir) {
		_ = os.Rename(filepath.Join(dir, name), filepath.Join(scratch, fmt.Sprint(s.Index, "-", name)))
	}
	_ = Clear(dir) // what could not be moved, from another disk
	folder.Close()
	if os.Remove(dir) == nil {
		_ = os.Remove(filepath.Dir(dir))
	}
}
