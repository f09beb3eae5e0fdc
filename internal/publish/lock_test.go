//go:build unix

package publish

import (
	"errors"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
)

func failLocksWith(t *testing.T, errno syscall.Errno) {
	working := tryLock
	t.Cleanup(func() { tryLock = working })
	tryLock = func(f *flock.Flock) (bool, error) {
		_, err := working(f) // creates the file, as a lock that fails does
		return false, errors.Join(err, f.Unlock(), errno)
	}
}

func TestAFileSystemWithoutLocksTakesARun(t *testing.T) {
	for _, errno := range []syscall.Errno{syscall.ENOLCK, syscall.ENOSYS, syscall.EOPNOTSUPP, syscall.ENOTSUP, 524} {
		t.Run(errno.Error(), func(t *testing.T) {
			failLocksWith(t, errno)
			dir := filepath.Join(t.TempDir(), "out")
			publish(t, dir, files{"a": "first"})
			publish(t, dir, files{"b": "second"})
			holds(t, dir, files{"b": "second"})
		})
	}
}

func TestAnyOtherFailureToLockEndsTheRun(t *testing.T) {
	failLocksWith(t, syscall.EIO)
	if _, err := lockFolder(t.TempDir()); err == nil {
		t.Error("a folder on a failing disk was locked")
	}
}
