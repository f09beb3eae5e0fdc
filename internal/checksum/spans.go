package checksum

import (
	"context"
	"io"
	"os"
	"slices"
	"sort"
	"sync"

	"github.com/clast-rocks/clast/internal/pipeline"
)

// Spans holds the checksums of those parts of a file that are known. The zero value knows none.
// Add is safe for concurrent use.
type Spans struct {
	mu    sync.Mutex
	known []span // in order, with a gap between any two
}

type span struct {
	start, end int64
	sum        Sum
}

// Add records the checksum of n bytes at an offset. It forgets any span that they overwrite.
func (s *Spans) Add(at, n int64, sum Sum) {
	if n == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	added := span{at, at + n, sum}
	first := sort.Search(len(s.known), func(i int) bool { return s.known[i].end >= at })
	end := first
	for ; end < len(s.known) && s.known[end].start <= at+n; end++ {
		switch old := s.known[end]; {
		case old.end == at:
			added = old.join(added)
		case old.start == at+n:
			added = added.join(old)
		}
	}
	s.known = slices.Replace(s.known, first, end, added)
}

func (s span) join(next span) span {
	return span{s.start, next.end, s.sum.followedBy(next.sum, next.end-next.start)}
}

// Whole gives the checksum of a file of some size, if all of it is known.
func (s *Spans) Whole(size int64) (Sum, bool) {
	if len(s.known) != 1 || s.known[0].start != 0 || s.known[0].end != size {
		return 0, false
	}
	return s.known[0].sum, true
}

// Complete gives the checksum of a whole file, and reads only the parts that are not known.
func (s *Spans) Complete(ctx context.Context, path string, threads int) (Sum, error) {
	const piece = 4 << 20 // what one thread reads at a time
	f, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer f.Close()
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	var gaps []span
	at := int64(0)
	for _, known := range append(slices.Clip(s.known), span{start: size}) {
		for ; at < known.start; at += piece {
			gaps = append(gaps, span{start: at, end: min(at+piece, known.start)})
		}
		at = known.end
	}
	err = pipeline.Run(ctx, len(gaps), threads, func(context.Context) pipeline.Work[Sum] {
		buffer := make([]byte, min(size, 128<<10))
		return func(i int, sum *Sum) error {
			*sum = 0
			_, err := io.CopyBuffer(sum, io.NewSectionReader(f, gaps[i].start, gaps[i].end-gaps[i].start), buffer)
			return err
		}
	}, func(i int, sum *Sum) error {
		s.Add(gaps[i].start, gaps[i].end-gaps[i].start, *sum)
		return nil
	})
	if err != nil || size == 0 {
		return 0, err
	}
	return s.known[0].sum, nil
}
