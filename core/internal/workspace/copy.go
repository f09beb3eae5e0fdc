package workspace

import (
	"context"
	"io"
	"os"
)

// CopyBufferBytes is a good size for the buffer of CopyFile.
const CopyBufferBytes = 256 << 10

// CopyFile copies a file through a buffer, which may be nil, and stops when the context ends.
func CopyFile(ctx context.Context, w io.Writer, path string, buffer []byte) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.CopyBuffer(w, interruptible{ctx.Err, f}, buffer)
	return err
}

// interruptible is a reader that fails once stopped does.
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
