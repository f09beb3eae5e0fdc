package scene

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/table"
)

// rockList is a file of rocks, open at its first row.
type rockList struct {
	*table.Reader
	path    string
	geoJSON bool
	crs     string // that a GeoJSON file names
}

var errListTooLong = fmt.Errorf("takes the scene past %d rows of listed rocks; split the list by area, with a scene for each", maxListedRocks)

// readRockList adds the rocks of a group's file, if they number at most room, with x and y as the
// file has them. It returns what the file says of their unit and CRS.
func (g *Group) readRockList(b block, room int, wantDegrees bool) listCoordinates {
	defer g.drawLengths(b)
	return g.readRows(b, room, wantDegrees, func(b block, row *rockRow) {
		if !g.addRock(b, &row.spec) {
			return
		}
		rock := &g.Listed[len(g.Listed)-1]
		if row.lacksLength {
			rock.Length = 0
		}
		rock.FirstFormat, g.FirstFormat = row.firstFormat, g.FirstFormat || row.firstFormat
	})
}

// readRows hands each row of the group's file to add.
func (g *Group) readRows(b block, room int, wantDegrees bool, add func(b block, row *rockRow)) (stated listCoordinates) {
	f, err := os.Open(g.File)
	if err != nil {
		b.fail("", "cannot read the rock list: %v; its path starts from the scene's folder", err)
		return stated
	}
	defer f.Close()
	list, rows, err := openRockList(f, room)
	var row *rockRow
	if err == nil {
		row, err = newRockRow(list.Reader, wantDegrees)
	}
	if err != nil {
		b.fail("", "%v", err)
		return stated
	}
	row.firstFormat = list.isOwnTable() && !list.Header().Has(table.RestsOn)
	// A slice that grew as it was filled would hold the list several times over.
	g.Listed = slices.Grow(g.Listed, min(rows+1, room)) // the last may lack a line break
	rowBlock := block{found: b.found, path: b.path, inList: row.location}

	for count, before := 1, b.found.count; list.Next(); count++ {
		if count > room {
			b.fail("", "%s %v", g.File, errListTooLong)
			return stated
		}
		if b.found.count-before > maxShown {
			b.found.cutShort = true
			return stated
		}
		if err := row.read(); err != nil {
			b.found.add(b.found.line(b.path), b.path, err.Error())
		} else {
			add(rowBlock, row)
		}
	}
	if err := list.Err(); err != nil {
		b.found.add(b.found.line(b.path), b.path, err.Error())
	}
	for _, warning := range list.Warnings() {
		b.warn("", "%s", warning)
	}
	if row.unmeasured > 0 {
		b.note("", "%s: a size of 0 is taken as not measured, and is drawn (%d in all)", row.firstUnmeasured, row.unmeasured)
	}
	list.reportUnused(b)
	return listCoordinates{list: &list, x: row.x, y: row.y}
}

// drawLengths fills in the lengths of 0. Each such rock borrows the length of a measured one, or
// takes its own width if that is more. The choice depends on the list alone, since the scene's extent may depend on it.
func (g *Group) drawLengths(b block) {
	if !slices.ContainsFunc(g.Listed, func(rock Listed) bool { return rock.Length == 0 }) {
		return
	}
	var measured []float32
	for i := range g.Listed {
		if length := g.Listed[i].Length; length > 0 {
			measured = append(measured, length)
		}
	}
	if measured == nil {
		b.fail("", "every length in %s is 0; give at least one, from which the others can be drawn", g.File)
		g.Listed = g.Listed[:0]
	}
	for i := range g.Listed {
		if rock := &g.Listed[i]; rock.Length == 0 {
			if rock.Length = measured[uint64(random.Seed(0).With(uint64(i)))%uint64(len(measured))]; rock.Width > rock.Length {
				rock.Length = rock.Width
			}
		}
	}
}

// openRockList also gives about how many rows to expect.
func openRockList(f *os.File, room int) (list rockList, rows int, err error) {
	text := bufio.NewReader(input.WithoutBOM(f))
	geoJSON := isGeoJSON(text)
	if rows = countRows(f, geoJSON); rows > maxListedRocks {
		return list, 0, fmt.Errorf("%s %w", f.Name(), errListTooLong)
	} else if geoJSON {
		return openGeoJSON(text, f.Name(), room)
	}
	list.path = f.Name()
	list.Reader, err = table.NewReader(text, list.path, func(h table.Header) bool { return h.Has(table.Length) && h.HasPosition() })
	if errors.Is(err, table.ErrNoTable) {
		err = fmt.Errorf("%s has no header row that names the columns x, y and length (or easting and northing); add one, or rename its columns", list.path)
	}
	return list, rows, err
}

// isGeoJSON tells that from a table by its first character.
func isGeoJSON(text *bufio.Reader) bool {
	head, _ := text.Peek(text.Size())
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("{"))
}

// countRows looks ahead in a list, up to just past the limit.
func countRows(f *os.File, geoJSON bool) int {
	if geoJSON { // each feature has both words, though a property may have one too
		return min(input.Count(f, `Feature"`, maxListedRocks), input.Count(f, `geometry"`, maxListedRocks))
	}
	head := make([]byte, input.BlockBytes)
	n, _ := f.ReadAt(head, 0) // reading the rows reports any error
	for _, lineEnd := range []string{"\n", "\r"} {
		if bytes.Contains(head[:n], []byte(lineEnd)) {
			ends := input.Count(f, lineEnd, 1+maxListedRocks)
			if endsWith(f, lineEnd) {
				ends-- // otherwise the last row makes up for the header
			}
			return ends
		}
	}
	return 0
}

// endsWith looks at two bytes, which is one character of UTF-16.
func endsWith(f *os.File, lineEnd string) bool {
	var tail [2]byte
	if info, err := f.Stat(); err == nil {
		_, _ = f.ReadAt(tail[:], max(info.Size()-2, 0))
	}
	return bytes.Contains(tail[:], []byte(lineEnd))
}

// derivedColumns are those of rocks.csv that follow from its others.
var derivedColumns = []string{"id", "group", "z", "exponent", "planes", "bed_z", "size_class", "scour_depth", "volume"}

// isOwnTable recognises a rocks.csv that clast wrote, even if it was edited since.
func (l *rockList) isOwnTable() bool {
	return l.Header().Has(table.BodySeed) && slices.Contains(l.Header().Names(), "bed_z")
}

// reportUnused names the columns that have no effect, and warns of any that looks like a misspelt key.
func (l *rockList) reportUnused(b block) {
	var absent, unused []string
	for _, q := range rockQuantities {
		if !l.Header().Has(q) {
			absent = append(absent, rockKey(q))
		}
	}
	for _, name := range l.Unused() {
		if l.isOwnTable() && slices.Contains(derivedColumns, name) {
			continue
		}
		unused = append(unused, fmt.Sprintf("%q", shorten(name)))
		if key, likely := nearest(name, absent); likely && len(name) > len("id") {
			b.warn("", "column %q is ignored; if it is %s, name it so", shorten(name), key)
		}
	}
	if unused != nil {
		b.note("", "%s has columns that are not used: %s", l.path, strings.Join(unused, ", "))
	}
}
