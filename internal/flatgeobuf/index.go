package flatgeobuf

// The index is a packed R-tree: Roussopoulos and Leifker (1985), "Direct spatial search on pictorial databases using packed R-trees".

import (
	"bufio"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
)

// Entry is the box round a feature, and its length in bytes. In the index, a leaf has the feature's offset in place of
// its length, and any other node the number of its first child.
type Entry struct {
	MinX, MinY, MaxX, MaxY float64
	Value                  uint64
}

// entryBytes is the length of an entry's Bytes.
const entryBytes = 40

// Bytes is the entry as it is stored.
func (e Entry) Bytes() []byte { return mem.View[byte]([]Entry{e}) }

const branching = 16

// level is one of the tree's. All are written at once, so that no more than a node of each is in memory.
type level struct {
	out         *bufio.Writer
	first       int64 // the number of its first node, counted from the root
	nodes, done int64
	parent      Entry // round those of its nodes that have no parent yet
}

// writeIndex writes the tree at an offset, and gives its root and its length.
func writeIndex(dst io.WriterAt, at int64, entries io.Reader, features int64) (root Entry, bytes int64, err error) {
	if features == 0 {
		return root, 0, nil
	}
	levels := []level{{nodes: features}}
	for n := features; n > 1 || len(levels) == 1; { // even a single leaf has a root over it
		n = (n + branching - 1) / branching
		levels = append(levels, level{nodes: n})
	}
	for i := len(levels) - 1; i >= 0; i-- {
		l := &levels[i]
		l.first, l.out = bytes/entryBytes, bufio.NewWriterSize(io.NewOffsetWriter(dst, at+bytes), int(min(l.nodes*entryBytes, 1<<16)))
		bytes += l.nodes * entryBytes
	}
	entries = bufio.NewReaderSize(entries, 1<<16)
	node, offset := make([]Entry, 1), uint64(0)
	for range features {
		if _, err := io.ReadFull(entries, mem.View[byte](node)); err != nil {
			return root, 0, err
		}
		node[0].Value, offset = offset, offset+node[0].Value
		for i := 0; i < len(levels) && levels[i].add(node); i++ {
			node[0] = levels[i].parent
		}
	}
	for _, l := range levels {
		if err := l.out.Flush(); err != nil {
			return root, 0, err
		}
	}
	return node[0], bytes, nil
}

// add writes one node, and reports whether that completes its parent.
func (l *level) add(node []Entry) bool {
	_, _ = l.out.Write(mem.View[byte](node)) // Flush reports any error
	n, p := &node[0], &l.parent
	if l.done%branching == 0 {
		*p = Entry{n.MinX, n.MinY, n.MaxX, n.MaxY, uint64(l.first + l.done)}
	}
	p.MinX, p.MinY, p.MaxX, p.MaxY = min(p.MinX, n.MinX), min(p.MinY, n.MinY), max(p.MaxX, n.MaxX), max(p.MaxY, n.MaxY)
	l.done++
	return l.done%branching == 0 || l.done == l.nodes
}
