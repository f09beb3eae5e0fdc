package journal

import (
	"bufio"
	"encoding/json"
	"hash/crc32"
	"io"
	"iter"
	"os"
	"path/filepath"
)

// Last gives the last checkpoint of a folder's log, unchecked, or a zero checkpoint if there is none.
func Last(dir string) (last Checkpoint) {
	if log, err := os.Open(filepath.Join(dir, logName)); err == nil {
		defer log.Close()
		for m := range checkpoints(log) {
			last = m
		}
	}
	return last
}

// entry is a line of the log.
type entry struct {
	Checkpoint json.RawMessage `json:"mark"`
	Sum        uint32          `json:"sum"`
}

// checkpoints yields each checkpoint and where its line ends, up to the first line that is cut or damaged.
func checkpoints(log io.Reader) iter.Seq2[Checkpoint, int64] {
	return func(yield func(Checkpoint, int64) bool) {
		lines := bufio.NewReader(log)
		for end := int64(0); ; {
			var e entry
			var m Checkpoint
			line, err := lines.ReadBytes('\n')
			end += int64(len(line))
			if err != nil || json.Unmarshal(line, &e) != nil || crc32.ChecksumIEEE(e.Checkpoint) != e.Sum ||
				json.Unmarshal(e.Checkpoint, &m) != nil || len(m.Sums) != len(m.Lengths) || !yield(m, end) {
				return
			}
		}
	}
}
