package input

import (
	"bytes"
	"os"
)

// Count looks ahead in a file for a mark, such as a line's end, and stops once it has found more than most. That takes
// a small part of the time that parsing does, so a file past a limit can be refused at once. It gives 0 for a pipe or a
// device, and leaves any error for the file's reader to meet.
func Count(f *os.File, mark string, most int) (count int) {
	info, err := f.Stat()
	if err != nil {
		return 0
	}
	block := make([]byte, BlockBytes+len(mark)-1) // with the end of a mark that starts in the block
	for at := int64(0); at < info.Size() && count <= most; at += BlockBytes {
		n, _ := f.ReadAt(block, at)
		count += bytes.Count(block[:n], []byte(mark))
	}
	return count
}
