package stage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/clast-rocks/clast/internal/version"
)

// syncAfter is how long a run must have taken for its files to be forced to the disk before they
// replace the old ones. Against a power cut, a shorter run is cheaper to repeat than to wait for.
const syncAfter = 5 * time.Minute

type move struct{ From, To string }

// swap is the record of a commit, written before its first rename. The old manifest leaves first
// and the new one arrives last, so a manifest always describes the files beside it.
type swap struct{ Out, In []move }

// Commit replaces the folder's earlier run with the staged files and their manifest. Once it has
// begun to rename it ignores the context; if it is killed then, the next Open finishes the job.
func (f *Folder) Commit(ctx context.Context, manifest Described) error {
	s, err := f.prepare(ctx, manifest)
	if err != nil {
		return err
	}
	if err := f.apply(s); err != nil {
		return errors.Join(err, f.undo(s))
	}
	return nil
}

func (f *Folder) prepare(ctx context.Context, manifest Described) (s swap, err error) {
	f.claim.Names = slices.Sorted(maps.Keys(f.staged))
	old, err := f.claim.Check(f.dir)
	if err != nil {
		return s, err
	}
	for _, name := range append([]string{ManifestName}, slices.Sorted(maps.Keys(old.Files))...) {
		if info, err := os.Lstat(f.path(name)); err == nil && !info.IsDir() {
			s.Out = append(s.Out, move{name, path.Join(oldDir, name)})
		}
	}
	m := manifest.shared()
	*m = Manifest{Format: format, Version: version.String(), Command: f.claim.Command, Files: map[string]int64{}}
	for _, name := range f.claim.Names {
		info, err := os.Stat(f.path(f.staged[name]))
		if err != nil {
			return s, err
		}
		m.Files[name] = info.Size()
	}
	if err := f.Write(ManifestName, func(w io.Writer) error { return EncodeJSON(w, manifest) }); err != nil {
		return s, err
	}
	durable := time.Since(f.opened) > syncAfter
	for _, name := range append(f.claim.Names, ManifestName) {
		s.In = append(s.In, move{f.staged[name], name})
		if err = ctx.Err(); err == nil && durable {
			err = syncFile(f.path(f.staged[name]))
		}
		if err != nil {
			return s, err
		}
	}
	return s, WriteJSON(f.path(swapFile), s)
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// apply does the renames of a swap that have not been done. Old files are moved aside, not
// replaced, because freeing a big file is slow and because the swap can then be undone.
func (f *Folder) apply(s swap) error {
	for _, m := range slices.Concat(s.Out, s.In) {
		if err := f.rename(m.From, m.To); err != nil {
			return err
		}
	}
	if err := os.Remove(f.path(swapFile)); err != nil {
		return err
	}
	for _, m := range s.Out {
		for dir := path.Dir(m.From); dir != "." && removeEmpty(f.path(dir)); {
			dir = path.Dir(dir)
		}
	}
	_ = os.RemoveAll(f.Work()) // the run is safe whether or not this works
	return nil
}

func removeEmpty(dir string) bool {
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir() && os.Remove(dir) == nil
}

func (f *Folder) undo(s swap) error {
	for _, m := range slices.Backward(slices.Concat(s.Out, s.In)) {
		if err := f.rename(m.To, m.From); err != nil {
			return err
		}
	}
	return os.Remove(f.path(swapFile))
}

// rename never replaces a file, and does nothing when it has been done before.
func (f *Folder) rename(from, to string) error {
	from, to = f.path(from), f.path(to)
	if !exists(from) || exists(to) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// repair finishes a commit whose process was killed.
func (f *Folder) repair() error {
	var s swap
	err := ReadJSON(f.path(swapFile), &s)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, m := range slices.Concat(s.Out, s.In) {
		if !filepath.IsLocal(m.From) || !filepath.IsLocal(m.To) {
			err = errors.New("it names a file outside the folder")
		}
	}
	if err != nil {
		return fmt.Errorf("cannot finish the last run's commit from %s: %w; remove %s", f.path(swapFile), err, f.path(hidden))
	}
	return f.apply(s)
}
