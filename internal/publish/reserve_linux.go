package publish

import "golang.org/x/sys/unix"

// Reserve allocates the blocks of a file at once, after which ext4 fills them about three times as fast.
// The caller must go on to write at least that many bytes.
func (f *OpenFile) Reserve(bytes int64) {
	_ = unix.Fallocate(int(f.file.Fd()), 0, 0, bytes) // only a hint: the writes report a full disk
}
