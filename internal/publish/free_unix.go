//go:build unix

package publish

import "golang.org/x/sys/unix"

func diskBytes(dir string) (free, total uint64, err error) {
	var s unix.Statfs_t
	err = unix.Statfs(dir, &s)
	return s.Bavail * uint64(s.Bsize), s.Blocks * uint64(s.Bsize), err
}
