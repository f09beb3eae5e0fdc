package journal

import (
	"hash/crc32"
)

// Sum is a running checksum of the kind that marks hold.
type Sum uint32

// Write adds to the checksum, and never fails.
func (s *Sum) Write(p []byte) (int, error) {
	*s = Sum(crc32.Update(uint32(*s), crc32.MakeTable(crc32.Castagnoli), p))
	return len(p), nil
}
