package sonar

import (
	"cmp"
	"slices"

	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/exact"
)

// labeller sorts a strip's runs by rock.
type labeller struct {
	imager *Imager
	strip  *Strip

	// The rocks that may get a label, from the bands since the line since, and from those of the turn before.
	expected, older map[uint32]expectedRock
	since           int

	index  map[uint32]uint32
	recent [1 << 10]struct{ id, index uint32 } // a cache of index, since most rocks were in the last row
	labels []Label
	counts []int
	runs   []ownedRun
	sorted []Run
}

type expectedRock struct {
	Size
	endRow int32 // as in a Label
}

type ownedRun struct {
	Run
	owner uint32 // the index of its label
}

// unlabelled is the index of a rock that gets no label.
const unlabelled = 1<<32 - 1

func (l *labeller) reset(im *Imager, s *Strip) {
	if l.index == nil {
		l.expected, l.older, l.index = map[uint32]expectedRock{}, map[uint32]expectedRock{}, map[uint32]uint32{}
	}
	clear(l.expected)
	clear(l.older)
	clear(l.index)
	clear(l.recent[:])
	l.imager, l.strip, l.labels, l.counts, l.runs, l.since = im, s, l.labels[:0], l.counts[:0], l.runs[:0], s.Top*im.pass.fineness
}

// beginBand forgets the rocks of earlier bands, once no row that is still to be labelled can show them.
func (l *labeller) beginBand(line int) {
	if line >= l.since+2*l.imager.pass.fineness {
		l.expected, l.older, l.since = l.older, l.expected, line
		clear(l.expected)
	}
	l.since = min(l.since, line)
}

// expect notes a rock's size, and the rows that it may show in, which are those that it stands on.
func (l *labeller) expect(b *nearby.Batch, rock *nearby.Rock) {
	i, p, g := rock.Index, l.imager.pass, &l.imager.plan.Scene().Groups[b.Group]
	if g.Unlabelled || b.Length[i] < float32(g.LabelMin) {
		return
	}
	r := expectedRock{Size: Size{b.Length[i], b.Width[i], b.Height[i], b.ExposedHeight[i]}}
	first, end := max(rock.Covered.Min.Y, 0)/p.fineness, min(exact.CeilDiv(rock.Covered.Max.Y, p.fineness), p.Grid.Rows)
	if first < l.strip.Top || end > l.strip.Bottom {
		r.endRow = int32(end)
	}
	l.expected[b.ID[i]] = r
}

// add reports whether the rock has a label.
func (l *labeller) add(id uint32, r Run) bool {
	recent := &l.recent[id*0x9e3779b9>>22]
	if recent.id != id {
		recent.id, recent.index = id, l.indexOf(id)
	}
	if recent.index == unlabelled {
		return false
	}
	l.counts[recent.index]++
	l.runs = append(l.runs, ownedRun{r, recent.index})
	return true
}

func (l *labeller) indexOf(id uint32) uint32 {
	if i, known := l.index[id]; known {
		return i
	}
	rock, ok := l.expected[id]
	if !ok {
		if rock, ok = l.older[id]; !ok {
			return unlabelled
		}
	}
	groups, label := l.imager.plan.Groups(), Label{ID: id, Size: rock.Size, endRow: int(rock.endRow)}
	label.Group, _ = groups.Identify(id)
	label.Class, _ = groups.Traits(id)
	l.index[id], l.labels, l.counts = uint32(len(l.labels)), append(l.labels, label), append(l.counts, 0)
	return uint32(len(l.labels) - 1)
}

// finish appends the strip's labels and parts.
func (l *labeller) finish(labels, parts []Label) (_, _ []Label) {
	l.sorted = slices.Grow(l.sorted[:0], len(l.runs))[:len(l.runs)]
	at := 0
	for i := range l.labels {
		end := at + l.counts[i]
		l.labels[i].Runs = l.sorted[at:end:end]
		l.counts[i], at = at, end // from here on, where its next run goes
	}
	for _, r := range l.runs {
		l.sorted[l.counts[r.owner]] = r.Run
		l.counts[r.owner]++
	}
	for _, label := range l.labels {
		if l.imager.sides[0].mirrored {
			slices.SortFunc(label.Runs, func(a, b Run) int { return int(cmp.Or(a.Row-b.Row, a.From-b.From)) })
		}
		if label.endRow == 0 {
			labels = append(labels, label)
		} else {
			parts = append(parts, label)
		}
	}
	return labels, parts
}
