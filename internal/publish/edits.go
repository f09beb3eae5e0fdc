package publish

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/clast-rocks/clast/internal/checksum"
	"github.com/clast-rocks/clast/internal/input"
)

// largeFile is the size from which a file is not worth reading more often than need be.
const largeFile = 16 << 20

// earlierRun is what a folder's manifest lists. It tells which of those files have been edited since.
type earlierRun struct {
	Header
	dir     string
	written time.Time // the manifest's
	// A manifest of release 0.1.0 has no checksums. It was written after its files, so one that is
	// newer than copiedBy has been edited.
	copiedBy time.Time
	// intact has files as they were when their checksums were found to be right.
	intact map[string]fs.FileInfo
}

// readEarlierRun lists nothing for a folder without a manifest.
func readEarlierRun(dir string) (*earlierRun, error) {
	m, err := readHeader(dir)
	r := &earlierRun{Header: m, dir: dir, intact: map[string]fs.FileInfo{}}
	if info, err := os.Stat(filepath.Join(dir, ManifestName)); err == nil {
		// Copying a folder renews its files' times, in any order. This allows for a slow copy.
		const clockStep, perFile, perByte = 2 * time.Second, 10 * time.Millisecond, 100 * time.Nanosecond
		r.written, r.copiedBy = info.ModTime(), info.ModTime().Add(clockStep)
		for _, size := range m.Files {
			r.copiedBy = r.copiedBy.Add(perFile + time.Duration(size)*perByte)
		}
	}
	return r, err
}

// edited reports whether a listed file differs from what the run wrote. One that is gone does not, and
// nor does one in which GDAL keeps its statistics.
func (r *earlierRun) edited(ctx context.Context, name string, c Claim) (bool, error) {
	path := filepath.Join(r.dir, name)
	info, err := os.Stat(path)
	switch before := r.intact[name]; {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.IsDir(), gdalSuffixes.MatchString(name):
		return false, nil
	case err != nil:
		return false, cannotWrite(path, err)
	case !info.Mode().IsRegular() || info.Size() != r.Files[name]:
		return true, nil
	case r.Checksums == nil:
		return info.ModTime().After(r.copiedBy), nil
	case c.Quick && info.Size() >= largeFile, before != nil && os.SameFile(before, info) && before.ModTime().Equal(info.ModTime()):
		return false, nil
	}
	sum, err := new(checksum.Spans).Complete(ctx, path, c.Threads)
	if err != nil {
		return false, cannotWrite(path, err)
	}
	edited := sum.String() != r.Checksums[name]
	// An edit changes a file's time only once the clock has moved on, as it has if the manifest is newer.
	if !edited && (info.Size() >= largeFile || info.ModTime().Before(r.written)) {
		r.intact[name] = info
	}
	return edited, nil
}

// refuseEdits returns an error that names the edited ones among some listed files.
func (r *earlierRun) refuseEdits(ctx context.Context, names []string, c Claim) error {
	const shown = 10
	var paths []string
	for _, name := range names {
		if edited, err := r.edited(ctx, name, c); err != nil {
			return err
		} else if edited && len(paths) == shown {
			paths = append(paths, "and more")
			break
		} else if edited {
			paths = append(paths, filepath.Join(r.dir, name))
		}
	}
	if paths == nil {
		return nil
	}
	return input.Errorf("this run would replace or remove what has been changed since clast wrote it: %s\nMove that elsewhere, or choose another folder with Output.Dir; Output.Overwrite discards the whole earlier run",
		strings.Join(paths, ", "))
}

// checksumOf gives the checksum under which a listed file stays in the manifest. For a file of
// release 0.1.0 that looks edited there is none, so that it goes on counting as edited.
func (r *earlierRun) checksumOf(ctx context.Context, name string, c Claim) (string, error) {
	if r.Checksums != nil {
		return r.Checksums[name], nil
	}
	path := filepath.Join(r.dir, name)
	if edited, err := r.edited(ctx, name, c); edited || err != nil || !exists(path) {
		return "", err
	}
	sum, err := new(checksum.Spans).Complete(ctx, path, c.Threads)
	return sum.String(), err
}
