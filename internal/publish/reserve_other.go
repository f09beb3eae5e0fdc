//go:build !linux

package publish

// Reserve does nothing but on Linux.
func (*OpenFile) Reserve(int64) {}
