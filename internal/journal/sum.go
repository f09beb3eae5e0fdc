package journal

import (
	"hash/crc32"
	"os"
)

// Sum is a running checksum of the kind that marks hold.
type Sum uint32

// Write adds to the checksum, and never fails.
func (s *Sum) Write(p []byte) (int, error) {
	*s = Sum(crc32.Update(uint32(*s), crc32.MakeTable(crc32.Castagnoli), p))
	return len(p), nil
}

// shifted is a file without its lead.
type shifted struct {
	file *os.File
	lead int64
}

func (s shifted) ReadAt(p []byte, at int64) (int, error)  { return s.file.ReadAt(p, s.lead+at) }
func (s shifted) WriteAt(p []byte, at int64) (int, error) { return s.file.WriteAt(p, s.lead+at) }
