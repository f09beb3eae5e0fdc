package input

import (
	"io/fs"
	"os"
)

// Disk opens files by the paths that users type. Unlike [os.DirFS], it takes absolute paths and "..".
type Disk struct{}

// Open is [os.Open].
func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat is [os.Stat], which does not wait for a pipe as opening it would.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
