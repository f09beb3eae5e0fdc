package run

import (
	"io"
	"os"
)

// interruptible is a reader that stops when a run does.
type interruptible struct {
	stopped func() error
	source  io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.stopped(); err != nil {
		return 0, err
	}
	return r.source.Read(p)
}

func newCopyBuffer() []byte { return make([]byte, 256<<10) }

func copyFile(w io.Writer, path string, buffer []byte, stopped func() error) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.CopyBuffer(w, interruptible{stopped, f}, buffer)
	return err
}
