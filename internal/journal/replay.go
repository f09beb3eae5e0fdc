package journal

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/checksum"
)

// replay follows the log for as long as the files agree with it, and cuts it there.
func (j *Journal) replay(ctx context.Context) error {
	var intact int64
	var buffer []byte
	for m, end := range checkpoints(j.log) {
		if buffer == nil {
			buffer = make([]byte, 1<<20)
		}
		if !j.matches(m, buffer) {
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		j.Checkpoint, intact = m, end
	}
	if err := j.log.Truncate(intact); err != nil {
		return err
	}
	_, err := j.log.Seek(intact, io.SeekStart)
	return err
}

// matches reports whether the streams hold the right bytes between the current checkpoint and the next.
func (j *Journal) matches(next Checkpoint, buffer []byte) bool {
	if len(next.Lengths) != len(j.Lengths) || len(next.Counts) != len(j.Counts) {
		return false
	}
	for i, m := range j.media {
		sum := checksum.Sum(j.Sums[i])
		n, err := io.CopyBuffer(&sum, io.NewSectionReader(m, j.Lengths[i], next.Lengths[i]-j.Lengths[i]), buffer)
		if err != nil || j.Lengths[i]+n != next.Lengths[i] || uint32(sum) != next.Sums[i] {
			return false
		}
	}
	return true
}
