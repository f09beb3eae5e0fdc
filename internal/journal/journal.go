package journal

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/clast-rocks/clast/internal/checksum"
)

const (
	logName = "marks.jsonl"
	suffix  = ".part" // of a stream's file
)

// Checkpoint is the state of the work at one moment.
type Checkpoint struct {
	Done    int      `json:"done"`
	Counts  []int64  `json:"counts"`
	Lengths []int64  `json:"lengths"`
	Sums    []uint32 `json:"sums"` // CRC-32C
}

// Journal appends to streams. Different streams may be written at the same time, but all else is for
// one goroutine at a time.
type Journal struct {
	// Checkpoint is kept up to date by the journal, but for Done and Counts, which are the caller's.
	Checkpoint
	log     *os.File
	files   []*os.File
	media   []Medium
	writers []*appender
	pace    *Pace
	rest    time.Duration // the least time between two checkpoints
	unsaved []int64       // the lengths after the last piece, if no checkpoint has them; else empty
	streams []Stream
	spans   []checksum.Spans // of each file
}

// Open starts a journal in a folder, or resumes one from its last intact checkpoint.
func Open(ctx context.Context, dir string, streams []Stream, counters int) (_ *Journal, err error) {
	j := &Journal{Checkpoint: Checkpoint{Counts: make([]int64, counters), Lengths: make([]int64, len(streams)), Sums: make([]uint32, len(streams))}}
	j.streams, j.spans = streams, make([]checksum.Spans, len(streams))
	if j.log, err = os.OpenFile(filepath.Join(dir, logName), os.O_CREATE|os.O_RDWR, 0o666); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, j.Close())
		}
	}()
	for i, s := range streams {
		f, err := os.OpenFile(filepath.Join(dir, s.FileName()), os.O_CREATE|os.O_RDWR, 0o666)
		if err != nil {
			return nil, err
		}
		var m Medium = appended{shifted{f, s.HeaderBytes}}
		if s.Arrange != nil {
			m = s.Arrange(summed{shifted{f, s.HeaderBytes}, &j.spans[i]})
		}
		j.files, j.media = append(j.files, f), append(j.media, m)
	}
	if err := j.replay(ctx); err != nil {
		return nil, err
	}
	for i, s := range streams {
		size := 64 << 10
		if s.Arrange != nil {
			// The more that is rearranged at once, the longer the runs to write.
			size, j.rest = 2<<20, 100*time.Millisecond
		} else if err := j.files[i].Truncate(s.HeaderBytes + j.Lengths[i]); err != nil {
			return nil, err
		}
		end := io.NewOffsetWriter(j.media[i], j.Lengths[i])
		j.writers = append(j.writers, &appender{&j.Lengths[i], (*checksum.Sum)(&j.Sums[i]), bufio.NewWriterSize(end, size)})
	}
	j.pace = NewPace(j.Done, time.Now())
	return j, nil
}

// Writer appends to a stream.
func (j *Journal) Writer(stream int) io.Writer { return j.writers[stream] }

// Save flushes the streams and logs the current checkpoint.
func (j *Journal) Save() error {
	j.unsaved = j.unsaved[:0]
	for _, w := range j.writers {
		if err := w.buffer.Flush(); err != nil {
			return err
		}
	}
	checkpoint, err := json.Marshal(j.Checkpoint)
	if err != nil {
		return err
	}
	return json.NewEncoder(j.log).Encode(entry{checkpoint, crc32.ChecksumIEEE(checkpoint)})
}

// Advance counts one more piece of work as done, out of the given total. It saves a checkpoint if one is due, and
// after the last piece.
func (j *Journal) Advance(pieces int) error {
	rested := j.Done == 0 || time.Since(j.pace.last) >= j.rest
	if j.Done++; rested && j.pace.Due(j.Done, time.Now()) || j.Done == pieces {
		return j.Save()
	}
	j.unsaved = append(j.unsaved[:0], j.Lengths...)
	return nil
}

// Stop saves the pieces that no checkpoint has yet, unless the next has begun to be written.
func (j *Journal) Stop() error {
	if !slices.Equal(j.unsaved, j.Lengths) {
		return nil
	}
	return j.Save()
}

// File gives a stream's file. The caller may write its header, and a trailer after the stream's end,
// which the next Open cuts off.
func (j *Journal) File(stream int) *os.File { return j.files[stream] }

// Spans gives what is known of the checksum of a stream's file, once the stream is whole and saved.
func (j *Journal) Spans(stream int) *checksum.Spans {
	if s := j.streams[stream]; s.Arrange == nil {
		j.spans[stream].Add(s.HeaderBytes, j.Lengths[stream], checksum.Sum(j.Sums[stream]))
	}
	return &j.spans[stream]
}

// Close closes the files, and drops what was written since the last Save.
func (j *Journal) Close() (err error) {
	for _, f := range append(slices.Clip(j.files), j.log) {
		err = errors.Join(err, f.Close())
	}
	return err
}

// Files lists the files that a folder has of a journal: its log, and the streams whose names isStream accepts.
func Files(dir string, isStream func(name string) bool) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if stream, ok := strings.CutSuffix(e.Name(), suffix); e.Name() == logName || ok && isStream(stream) {
			names = append(names, e.Name())
		}
	}
	return names
}
