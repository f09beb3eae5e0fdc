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

// Last gives the last mark of a folder's log, unchecked, or a zero mark if there is none.
func Last(dir string) (last Mark) {
	if log, err := os.Open(filepath.Join(dir, logName)); err == nil {
		defer log.Close()
		for m := range marks(log) {
			last = m
		}
	}
	return last
}

// entry is a line of the log.
type entry struct {
	Mark json.RawMessage `json:"mark"`
	Sum  uint32          `json:"sum"`
}

// marks yields each mark and where its line ends, up to the first line that is cut or damaged.
func marks(log io.Reader) iter.Seq2[Mark, int64] {
	return func(yield func(Mark, int64) bool) {
		lines := bufio.NewReader(log)
		for end := int64(0); ; {
			var e entry
			var m Mark
			line, err := lines.ReadBytes('\n')
			end += int64(len(line))
			if err != nil || json.Unmarshal(line, &e) != nil || crc32.ChecksumIEEE(e.Mark) != e.Sum ||
				json.Unmarshal(e.Mark, &m) != nil || len(m.Sums) != len(m.Lengths) || !yield(m, end) {
				return
			}
		}
	}
}
