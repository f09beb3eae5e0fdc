package table

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// Points walks a table that has a point on each row.
type Points struct {
	*Reader
	// Axes are the columns of x, y and z.
	Axes [3]Column
	// Point is that of the current row, in the file's own units.
	Point [3]float64

	gaps     bool
	count    int
	scanEnd  int  // the count at which the current scan ends, in a file that announces its scans
	numbered bool // so far, the first of several unnamed columns has counted the rows

	plainFields int    // the most that a plain row may have; 0 if no row is read as one
	unsplit     []byte // the current row, if it is plain and no one has asked for its fields
}

// NewPoints finds the columns of x, y and z: by name if there is a header, and else the first three.
// With gaps, a z that is marked as unknown is NaN. A table without such rows gives [ErrNoTable].
func NewPoints(src io.Reader, name string, gaps bool) (*Points, error) {
	r, err := newReader(src, name, func(head string) (layout, bool) { return sniffPoints(head, gaps) })
	if err != nil {
		return nil, err
	}
	p := &Points{Reader: r, gaps: gaps, scanEnd: r.announced}
	p.allowPlainRows()
	names := r.header.Names()
	index := 0
	for index < len(names) && isIndex(names[index]) {
		index++
	}
	if len(names) == 0 || numbersColumns(names[index:]) {
		p.numbered = index == 0
		for axis := range p.Axes {
			p.Axes[axis].Index, r.used = index+axis, append(r.used, index+axis)
		}
		return p, nil
	}
	if !r.header.HasPosition() || !r.header.Has(Z) {
		return nil, r.headerErrorf(-1, "cannot tell which of the columns %.30q are the coordinates; name them x, y and z (or depth), or start the line with # if it is a title", names[:min(len(names), 20)])
	}
	if p.Axes[0], p.Axes[1], err = r.Position(false); err == nil {
		p.Axes[2], err = r.Find(Z)
	}
	return p, err
}

// Next moves to the next point. It returns false at the end, or on an error.
func (p *Points) Next() bool {
	if p.unsplit = nil; p.plainFields > 0 && p.err == nil && p.nextPlain() {
		return true
	}
	for p.Reader.Next() {
		if len(p.fields) == 1 && p.announced > 0 && p.count == p.scanEnd {
			if n, err := strconv.Atoi(p.fields[0]); err == nil && n >= 0 {
				p.scanEnd += n
				continue
			}
		}
		p.err = p.read()
		return p.err == nil
	}
	if p.err == nil && p.numbered && p.count > 3 {
		p.err = input.Errorf("%s: the first column counts up by one, so it may number the points; add a header that names x, y and z", p.name)
	}
	return false
}

func (p *Points) read() (err error) {
	var v [3]float64
	for axis := range p.Axes {
		if col := p.Axes[axis].Index; axis == 2 && p.gaps && p.Unknown(col) {
			v[axis] = math.NaN()
		} else if v[axis], err = p.Float(col); err != nil {
			return err
		}
	}
	p.accept(v[0], v[1], v[2], len(p.fields))
	return nil
}

func (p *Points) accept(x, y, z float64, fields int) {
	p.numbered = p.numbered && fields > 3 && (p.count == 0 || x == p.Point[0]+1)
	p.Point[0], p.Point[1], p.Point[2] = x, y, z
	p.count++
}

// Warnings are the doubts that remain once every point has been read.
func (p *Points) Warnings() []string {
	warnings := p.Reader.Warnings()
	if p.count < p.scanEnd && strings.HasSuffix(strings.ToLower(p.name), ".pts") {
		warnings = append(warnings, fmt.Sprintf("%s announces %d points but has %d; if it was cut short, copy or export it again", p.name, p.scanEnd, p.count))
	}
	return warnings
}

// Syntax is how a table's rows are written, for a program that is to read them without clast.
type Syntax struct {
	Separator rune // ' ' stands for any run of white space
	Skipped   int  // the lines above the data
	Indent    int  // the empty columns before the table
}

// Syntax says how the rows are written.
func (r *Reader) Syntax() Syntax { return Syntax{r.separator, r.skipped, r.indent} }

// IsPlain reports whether the current row could be read by parting it at every separator and taking
// a comma in a number for a point.
func (p *Points) IsPlain() bool {
	if p.unsplit != nil {
		return true
	}
	for axis, c := range p.Axes {
		if v, err := strconv.ParseFloat(strings.Replace(p.Text(c.Index), ",", ".", 1), 64); !math.IsNaN(p.Point[axis]) && (err != nil || v != p.Point[axis]) {
			return false
		}
	}
	return !slices.ContainsFunc(p.fields[:min(slices.Max(p.used)+1, len(p.fields))], func(f string) bool { return strings.ContainsRune(f, p.separator) })
}
