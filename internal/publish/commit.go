package publish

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
	"strings"
	"time"

	"github.com/clast-rocks/clast/internal/version"
)

// syncAfter is how long a run must have taken for its files to be forced to the disk before they
// replace the old ones. A shorter run is cheaper to repeat after a rare power cut than to sync each time.
const syncAfter = 5 * time.Minute

type move struct{ From, To string }

// swap is the record of a commit, written before its first rename. The old manifest leaves first
// and the new one arrives last, so a manifest always describes the files beside it.
type swap struct{ Out, In []move }

// Commit replaces the folder's earlier run with the drafts and their manifest, and removes other
// programs' caches of the files that change. Once it has begun to rename it ignores the context; if
// it is killed then, the next Open finishes the job. The header is a part of the manifest, which Commit fills in.
func Commit[M any](ctx context.Context, f *Folder, manifest *M, header *Header) error {
	s, err := f.prepare(ctx, header, func(w io.Writer) error { return EncodeJSON(w, manifest) })
	if err != nil {
		return err
	}
	if err := f.apply(s); err != nil {
		return errors.Join(err, f.undo(s))
	}
	return nil
}

func (f *Folder) prepare(ctx context.Context, header *Header, manifest func(io.Writer) error) (s swap, err error) {
	names := slices.Sorted(maps.Keys(f.drafts))
	f.claim.Names = names
	if *header, err = f.describe(ctx); err != nil {
		return s, err
	}
	if err := f.write(newDir, ManifestName, manifest); err != nil {
		return s, err
	}
	durable := time.Since(f.opened) > syncAfter
	for _, name := range append(names, ManifestName) {
		s.In = append(s.In, move{f.drafts[name].at, name})
		if err = ctx.Err(); err == nil && durable {
			err = syncFile(f.path(f.drafts[name].at))
		}
		if err != nil {
			return s, err
		}
	}
	// The user may have changed the folder while the run worked.
	if err := f.claim.check(ctx, f.earlier); err != nil {
		return s, err
	}
	leaving := f.claim.leaving(f.earlier)
	for _, name := range slices.Concat([]string{ManifestName}, staleCaches(f.dir, slices.Concat(leaving, names)), leaving) {
		if info, err := os.Lstat(f.path(name)); err == nil && !info.IsDir() {
			s.Out = append(s.Out, move{name, path.Join(oldDir, name)})
		}
	}
	s.In = f.moveWholeFolders(s.In)
	return s, WriteJSON(f.path(swapFile), s)
}

// moveWholeFolders has one rename do for all the drafts of a subfolder that is new and holds nothing else. A world may
// have thousands. The moves are sorted by name, so those of a subfolder follow each other.
func (f *Folder) moveWholeFolders(moves []move) (fewer []move) {
	for n := 1; len(moves) > 0; moves, n = moves[n:], 1 {
		to, _, inside := strings.Cut(moves[0].To, "/")
		for inside && n < len(moves) && strings.HasPrefix(moves[n].To, to+"/") {
			n++
		}
		from := workDir + "/" + to
		elsewhere := func(m move) bool { return path.Dir(m.From) != from }
		if inside && !slices.ContainsFunc(moves[:n], elsewhere) && !exists(f.path(to)) && holdsJust(f.path(from), n) {
			fewer = append(fewer, move{from, to})
		} else {
			fewer = append(fewer, moves[:n]...)
		}
	}
	return fewer
}

func holdsJust(dir string, files int) bool {
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == files
}

// describe lists the drafts, and those of the earlier run that stay.
func (f *Folder) describe(ctx context.Context) (m Header, err error) {
	m = Header{Format: format, Version: version.String(), Command: f.claim.Command, Files: map[string]int64{}, Checksums: map[string]string{}}
	for name, size := range f.earlier.Files {
		if _, replaced := f.drafts[name]; f.claim.Adds && !replaced {
			m.Files[name] = size
			if m.Checksums[name], err = f.earlier.checksumOf(ctx, name, f.claim); err != nil {
				return m, err
			}
		}
	}
	for name, file := range f.drafts {
		info, err := os.Stat(f.path(file.at))
		if err != nil {
			return m, err
		}
		sum, known := file.spans.Whole(info.Size())
		if !known {
			if sum, err = f.Checksum(ctx, name); err != nil {
				return m, err
			}
		}
		m.Files[name], m.Checksums[name] = info.Size(), sum.String()
	}
	return m, nil
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// apply does the renames of a swap that have not been done. Old files are moved aside and deleted
// later, because freeing a big file is slow and because the swap can then be undone.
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

// rename never replaces a file. It skips a rename that was done before a kill, so a swap can be repeated.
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
