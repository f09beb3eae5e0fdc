package scene

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/table"
)

// columnKey gives the key of RockSpec that a column's name stands for, or the name itself.
func columnKey(name string) string {
	switch name {
	case "x_m", "y_m", "length_m", "width_m", "height_m":
		return strings.TrimSuffix(name, "_m")
	case "heading", "heading_degrees", "heading_°":
		return "heading_deg"
	case "sink":
		return "sink_m"
	}
	return name
}

func isRockHeader(names []string) bool {
	has := func(key string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return columnKey(name) == key })
	}
	return has("x") && has("y") && has("length")
}

// readRockList adds the rocks of a group's file, if they number at most room.
func (g *Group) readRockList(b block, room int) {
	f, err := os.Open(g.File)
	if err != nil {
		b.fail("", "cannot read the rock list: %v; its path starts from the scene's folder", err)
		return
	}
	defer f.Close()
	const tooLong = "%s takes the scene past %d rows of listed rocks; split the list by area, with a scene for each"
	lines := countLines(f)
	if lines > 1+maxListedRocks {
		b.fail("", tooLong, g.File, maxListedRocks)
		return
	}
	// A slice that grew as it was filled would hold the list several times over.
	g.Listed = slices.Grow(g.Listed, min(lines, room))

	rows, err := table.NewReader(f, table.Options{Name: g.File, IsHeader: isRockHeader})
	if errors.Is(err, table.ErrNoTable) {
		b.fail("", "%s has no header row that names the columns x, y and length, all in metres; add one, or rename its columns", g.File)
		return
	} else if err != nil {
		b.fail("", "%v", err)
		return
	}
	columns := findColumns(b, rows)
	row := newRockRow(rows, columns)
	cells := block{found: b.found, path: b.path, cell: func(key string) string { return rows.Place(columns[key]) }}

	for count, before := 1, b.found.count; rows.Next(); count++ {
		if count > room {
			b.fail("", tooLong, g.File, maxListedRocks)
			return
		}
		if b.found.count-before > maxShown {
			b.found.cutShort = true
			return
		}
		if spec, err := row.read(); err != nil {
			b.found.add(b.found.line(b.path), b.path, err.Error())
		} else {
			g.addRock(cells, spec)
		}
	}
	if err := rows.Err(); err != nil {
		b.found.add(b.found.line(b.path), b.path, err.Error())
	}
}

// countLines looks ahead in a file, up to just past the limit. It gives 0 for a pipe or a device.
func countLines(f *os.File) (lines int) {
	info, err := f.Stat()
	if err != nil {
		return 0
	}
	chunk := make([]byte, 64<<10)
	for at := int64(0); at < info.Size() && lines <= 1+maxListedRocks; at += int64(len(chunk)) {
		n, _ := f.ReadAt(chunk, at) // reading the rows reports any error
		lines += bytes.Count(chunk[:n], []byte{'\n'})
	}
	return lines
}

// findColumns gives the column of each key of RockSpec, or -1.
func findColumns(b block, rows *table.Reader) map[string]int {
	keys, columns := keysOf(reflect.TypeFor[RockSpec]()), map[string]int{}
	for _, key := range keys {
		columns[key] = -1
	}
	var ignored []string
	for col, name := range rows.Header() {
		key := columnKey(table.Key(name))
		if first, known := columns[key]; !known {
			ignored = append(ignored, name)
		} else if first >= 0 {
			b.fail("", "%s: column %d is also %s; remove or rename one", rows.Place(col), first+1, key)
		} else {
			columns[key] = col
		}
	}
	// A further column is welcome, but "widht" or "height_cm" was meant to be read.
	absent := slices.DeleteFunc(keys, func(key string) bool { return columns[key] >= 0 })
	for _, name := range ignored {
		if key, likely := nearest(table.Key(name), absent); likely {
			b.warn("", "column %q is ignored; if it is %s, name it so, with lengths in metres", shorten(name), key)
		}
	}
	return columns
}
