package journal

import (
	"bufio"
	"io"
	"os"

	"github.com/clast-rocks/clast/internal/checksum"
)

// Medium stores a stream. Offsets count from the stream's first byte.
type Medium interface {
	io.ReaderAt
	io.WriterAt
}

// Stream names one file of a journal.
type Stream struct {
	Name string
	// HeaderBytes is the space before the stream's first byte. The journal neither writes nor checks it.
	HeaderBytes int64
	// Arrange, if not nil, wraps the file so that it stores the stream's bytes in another order.
	Arrange func(Medium) Medium
}

// FileName is the name of the stream's file.
func (s Stream) FileName() string { return s.Name + suffix }

// shifted is a file without its header.
type shifted struct {
	file   *os.File
	header int64
}

func (s shifted) ReadAt(p []byte, at int64) (int, error)  { return s.file.ReadAt(p, s.header+at) }
func (s shifted) WriteAt(p []byte, at int64) (int, error) { return s.file.WriteAt(p, s.header+at) }

// summed is a medium that is written out of order. It notes the checksums of the bytes as they lie in
// the file, since the checkpoints have them only in the stream's order.
type summed struct {
	shifted
	spans *checksum.Spans
}

func (s summed) WriteAt(p []byte, at int64) (int, error) {
	s.spans.Add(s.header+at, int64(len(p)), checksum.Of(p))
	return s.shifted.WriteAt(p, at)
}

// appended is a medium that is written in order. A long one drops what it has written from the system's
// page cache, since filling that cache with gigabytes takes longer than writing them to the disk.
type appended struct{ shifted }

func (a appended) WriteAt(p []byte, at int64) (int, error) {
	const step, cached = 16 << 20, 256 << 20
	if at > cached && at/step != (at+int64(len(p)))/step {
		evict(a.file, at) // from the start, since a slow disk may not have taken those bytes when they were last offered
	}
	return a.shifted.WriteAt(p, at)
}

// appender keeps a stream's length and checksum up to date as it writes.
type appender struct {
	length *int64
	sum    *checksum.Sum
	buffer *bufio.Writer
}

func (a *appender) Write(p []byte) (int, error) {
	*a.length += int64(len(p))
	_, _ = a.sum.Write(p)
	return a.buffer.Write(p)
}
