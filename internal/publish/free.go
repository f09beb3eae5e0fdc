package publish

import "path/filepath"

// FreeBytes is the free space on the disk that holds, or will hold, a folder. Not every file system reports it.
func FreeBytes(dir string) (free uint64, known bool) {
	dir, err := filepath.Abs(dir)
	for ; err == nil; dir = filepath.Dir(dir) {
		if free, total, err := diskBytes(dir); err == nil || dir == filepath.Dir(dir) {
			return free, err == nil && total > 0
		}
	}
	return 0, false
}
