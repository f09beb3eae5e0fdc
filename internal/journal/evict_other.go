//go:build !linux

package journal

import "os"

func evict(*os.File, int64) {}
