package journal

import (
	"os"

	"golang.org/x/sys/unix"
)

// evict starts writing the first part of a file to the disk, and drops from the system's cache what is
// there already.
func evict(f *os.File, length int64) {
	_ = unix.Fadvise(int(f.Fd()), 0, length, unix.FADV_DONTNEED) // only a hint
}
