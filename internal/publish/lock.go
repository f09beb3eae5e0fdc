package publish

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/clast-rocks/clast/internal/input"
)

// folderLock keeps other processes out of a folder. The system drops it when its process dies.
type folderLock struct {
	file *flock.Flock
	made []string // the folders that locking created, innermost first
}

// lockFolder creates a folder if need be and locks it, or fails at once if another run has it.
// On a file system without locks it succeeds, and keeps nobody out.
func lockFolder(dir string) (*folderLock, error) {
	l := new(folderLock)
	for d := filepath.Clean(dir); d != filepath.Dir(d); d = filepath.Dir(d) {
		if _, err := os.Lstat(d); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		l.made = append(l.made, d)
	}
	path := filepath.Join(dir, hidden, "lock")
	for {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, cannotWrite(dir, err)
		}
		// NFS grants an exclusive lock only on a file that is open for writing.
		l.file = flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		locked, err := tryLock(l.file)
		switch {
		case lacksLocks(err):
			return l, nil
		case errors.Is(err, fs.ErrNotExist):
			continue // the last holder has just tidied up
		case err != nil:
			return nil, cannotWrite(dir, err)
		case !locked:
			return nil, input.Errorf("another clast is writing to %s: wait for it to end, or choose another folder with Output.Dir", dir)
		}
		// The last holder may have removed the file between our opening and locking it.
		held, _ := l.file.Stat()
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return l, nil
		}
		if err := l.file.Unlock(); err != nil {
			return nil, err
		}
	}
}

// tryLock is a variable so that tests can stand in for a file system without locks.
var tryLock = (*flock.Flock).TryLock

// lacksLocks reports whether an error says that the file system cannot lock at all, as on many clusters.
func lacksLocks(err error) bool {
	const enotsupp = syscall.Errno(524)             // Linux's internal ENOTSUPP, which Cray's DVS passes on
	return errors.Is(err, errors.ErrUnsupported) || // ENOSYS or EOPNOTSUPP: Lustre without its flock option, SMB
		errors.Is(err, syscall.ENOLCK) || // NFS without lockd
		errors.Is(err, enotsupp)
}

// release unlocks the folder, and removes what locking created unless something was put there.
func (l *folderLock) release() {
	removed := os.Remove(l.file.Path()) == nil
	_ = l.file.Unlock() // closes the file whatever it returns
	if !removed {
		_ = os.Remove(l.file.Path()) // Windows removes only a file that nobody has open
	}
	for _, dir := range append([]string{filepath.Dir(l.file.Path())}, l.made...) {
		_ = os.Remove(dir)
	}
}
