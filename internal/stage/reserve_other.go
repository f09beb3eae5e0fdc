//go:build !linux

package stage

// Reserve is a hint that only Linux takes.
func (*OpenFile) Reserve(int64) {}
