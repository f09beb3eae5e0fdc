//go:build !linux

package stage

import "os"

// Reserve is a hint that only Linux takes.
func Reserve(*os.File, int64) {}
