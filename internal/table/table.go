// Package table reads delimited text as spreadsheets and people save it: parted by commas,
// semicolons, tabs, bars or white space; with decimal points or commas; in UTF-8, or UTF-16 with a
// byte-order mark; with any line ending; with a header or none; and with titles, comments and empty rows.
//
// One vocabulary of column names and units serves every kind of table: see names.go.
//
// It streams, in constant memory. Its errors are bad input, and name their file, row and column.
package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// ErrNoTable matches the error for text that has no such header or row near its start. The caller
// knows best what to ask for instead.
var ErrNoTable = errors.New("found no table")

// ErrNotText matches the error for a binary file.
var ErrNotText = errors.New("not a text table; save it as CSV in UTF-8")

// Reader walks the rows of a table, in the manner of bufio.Scanner. Columns count from 0.
type Reader struct {
	layout
	name    string
	source  *source
	records *records
	fields  []string
	written int // the row's fields, with the empty ones at its end
	row     int
	err     error

	used     []int // the columns that the caller has found
	features bool  // the rows stand for the features of a vector file
	// last and beforeLast are how the latest two rows end.
	last, beforeLast rowEnd
}

// rowEnd is the number of a row's fields, and the length of its last.
type rowEnd struct{ fields, length int }

// NewReader finds a table's separator and the first header that the caller accepts, and stops before
// the first row of data. The name is the file's in messages.
func NewReader(src io.Reader, name string, isHeader func(Header) bool) (*Reader, error) {
	return newReader(src, name, func(head string) (layout, bool) { return sniffNamed(head, isHeader) })
}

// NewFeatureReader reads a vector file's features, which the caller has put in CSV, one to a line: x,
// y, and then the named properties.
func NewFeatureReader(rows io.Reader, name string, properties []string) *Reader {
	text := &source{text: input.WithLF(rows)}
	l := layout{separator: ',', marks: point, header: newHeader(append([]string{"", ""}, properties...), nil)}
	return &Reader{layout: l, name: name, source: text, records: newRecords(text, ','), features: true}
}

func newReader(src io.Reader, name string, sniff func(head string) (layout, bool)) (*Reader, error) {
	source := &source{text: input.WithLF(input.WithoutBOM(src))}
	head, err := io.ReadAll(io.LimitReader(source, headBytes))
	if err != nil {
		return nil, input.Errorf("cannot read %s: %w", name, err)
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, input.Errorf("%s is %w", name, ErrNotText)
	}
	found, ok := sniff(string(head))
	if !ok {
		return nil, input.Errorf("%s: %w", name, ErrNoTable)
	}
	if found.separator == ' ' {
		source.tabsAreSpaces = true
		spaceTabs(head)
	}
	rest := io.MultiReader(bytes.NewReader(head[found.start:]), source)
	r := &Reader{layout: found, name: name, source: source, records: newRecords(rest, found.separator), row: found.skipped}
	return r, r.checkAlignment()
}

// Header is nil if the table has none.
func (r *Reader) Header() Header { return r.header }

// Next moves to the next row that holds anything. It returns false at the end, or on an error.
func (r *Reader) Next() bool {
	for r.err == nil {
		r.source.sinceRow = 0
		record, line, err := r.records.next()
		if err != nil {
			r.stop(line, err)
			break
		}
		r.row, r.written = r.skipped+line, len(record)-r.indent
		if record = trim(record); len(record) <= r.indent || isComment(record) {
			continue
		}
		if r.fields = record[r.indent:]; r.repeatsHeader() {
			continue
		}
		r.beforeLast, r.last = r.last, rowEnd{r.written, len(record[len(record)-1])}
		r.err = r.checkRow()
		return r.err == nil
	}
	return false
}

// repeatsHeader is true where two files were joined end to end.
func (r *Reader) repeatsHeader() bool {
	return slices.EqualFunc(r.fields, r.header, func(field string, h heading) bool { return field == h.text })
}

// checkRow refuses the rows that would read as good numbers with the wrong meaning.
func (r *Reader) checkRow() error {
	// Unquoted decimal commas shift every later column.
	if r.separator == ',' && r.width > 0 && len(r.fields) > r.width {
		return r.Errorf(-1, "it has %d fields, but the header has %d; name every column, write numbers with a decimal point and no commas, and quote text that holds a comma", len(r.fields), r.width)
	}
	if first := r.fields[0]; first != "" && first[0] >= 'A' {
		switch strings.ToLower(strings.TrimSuffix(first, ":")) {
		case "total", "totals", "subtotal", "grand total", "sum", "mean", "average":
			return r.Errorf(-1, "%q sums up other rows; delete this one", first)
		}
	}
	return nil
}

func (r *Reader) stop(line int, err error) {
	if _, ok := errors.AsType[*csv.ParseError](err); ok {
		r.row = r.skipped + line
		r.err = r.Errorf(-1, `a quote is out of place or never closed; put quotes round a whole field, and write "" for a quote inside it`)
	} else if !errors.Is(err, io.EOF) {
		r.err = input.Errorf("%s, after row %d: %w", r.name, r.row, err)
	}
}

// Err is the error that stopped Next, if any.
func (r *Reader) Err() error { return r.err }

// Warnings are the doubts that remain once every row has been read.
func (r *Reader) Warnings() (warnings []string) {
	if r.doubtful && r.header != nil {
		warnings = append(warnings, r.locationOf(r.headerRow, -1)+": 0, 1, 2 is taken for the header that pandas writes; if it is a point, add a header that names x, y and z")
	} else if r.doubtful {
		warnings = append(warnings, r.locationOf(r.headerRow, -1)+": 0, 1, 2 is taken for a point; if it is the header that pandas writes, change it to x, y, z")
	}
	// A file that was cut ends without a line break, and mostly in a row shorter than the one before.
	col := r.last.fields - 1
	shorter := r.last.fields < r.beforeLast.fields || r.last.length < r.beforeLast.length
	if shorter && r.source.endsInsideField() && slices.ContainsFunc(r.used, func(used int) bool { return used >= col }) {
		warnings = append(warnings, fmt.Sprintf("%s: the file stops without a line break, in a row shorter than the one before, so it may have been cut inside this value; copy it again, or end the line if it is whole", r.Location(col)))
	}
	return warnings
}

// Text is a field of the row, without the space round it. It is empty for a column that the row lacks.
func (r *Reader) Text(col int) string {
	if col < 0 || col >= len(r.fields) {
		return ""
	}
	return r.fields[col]
}

// Unknown reports whether a field is there but left empty, or holds one of the words with which R,
// pandas, databases and people mark a value as unknown. A row that stops short has no such field.
func (r *Reader) Unknown(col int) bool {
	return 0 <= col && col < r.written && isUnknown(r.Text(col), r.separator)
}

func isUnknown(text string, separator rune) bool {
	switch text {
	case "":
		return separator != ' ' // white space at the end of a line is no field
	case "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "-":
		return true
	}
	return false
}

// Location names a field of the row, as in "rocks.csv, row 7, column 3 (length)". A negative column names
// the row alone. Rows are the file's lines, from 1.
func (r *Reader) Location(col int) string { return r.locationOf(r.row, col) }

func (r *Reader) locationOf(row, col int) string {
	place := fmt.Sprintf("%s, row %d", r.name, row)
	switch {
	case row == 0:
		place = r.name
	case r.features:
		place = fmt.Sprintf("%s, feature %d", r.name, row)
	case col >= 0:
		place += fmt.Sprintf(", column %d", r.indent+col+1)
	}
	if col >= 0 && col < len(r.header) && r.header[col].text != "" {
		place += fmt.Sprintf(" (%.40s)", r.header[col].text)
	}
	return place
}

// Errorf makes a bad-input error that starts with a field's Location.
func (r *Reader) Errorf(col int, format string, args ...any) error {
	return r.errorAt(r.row, col, fmt.Errorf(format, args...))
}

func (r *Reader) errorAt(row, col int, err error) error {
	return input.Errorf("%s: %w", r.locationOf(row, col), err)
}

// trim removes the space round each field, and the empty fields at the end.
func trim(record []string) []string {
	end := 0
	for i, field := range record {
		if field != "" && isGraphic(field[0]) && isGraphic(field[len(field)-1]) { // as nearly all are
			end = i + 1
		} else if record[i] = strings.TrimSpace(field); record[i] != "" {
			end = i + 1
		}
	}
	return record[:end]
}

func isGraphic(c byte) bool { return '!' <= c && c <= '~' }

// isComment spares a row that starts with "#12" or "#N/A", which is data.
func isComment(record []string) bool {
	first := record[0]
	if rest, ok := strings.CutPrefix(first, "#"); ok {
		return len(record) == 1 || rest == "" || rest[0] == ' ' || rest[0] == '#'
	}
	return strings.HasPrefix(first, "//") || strings.HasPrefix(first, "```") // round text pasted from Markdown
}
