// Package table reads delimited text as spreadsheets and people save it: parted by commas,
// semicolons, tabs, bars or white space; with decimal points or commas; in UTF-8, or UTF-16 with a
// byte-order mark; with any line ending; with a header or none; and with titles, comments and empty rows.
//
// It streams, in constant memory. Its errors are bad input, and name their file, row and column.
package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// Options describe the table that a caller expects.
type Options struct {
	// Name is the file's name in messages.
	Name string
	// IsHeader, if set, recognises the header, which the table must then have. It is given each name
	// as [Key] spells it.
	IsHeader func(keys []string) bool
	// Numbers serves if IsHeader is nil: the data start at the first row with this many numbers, and a
	// row of as many names above that is the header.
	Numbers int
	// Gaps lets an [Reader.Unknown] field stand for the third number of a row.
	Gaps bool
}

// ErrNoTable matches the error for text that has no such header or row near its start. The caller
// knows best what to ask for instead.
var ErrNoTable = errors.New("found no table")

// Reader walks the rows of a table, in the manner of bufio.Scanner. Columns count from 0.
type Reader struct {
	layout
	name    string
	source  *source
	records *csv.Reader
	fields  []string
	written int // the row's fields, with the empty ones at its end
	row     int
	err     error
}

// NewReader finds a table's separator and header, and stops before its first row of data.
func NewReader(src io.Reader, opts Options) (*Reader, error) {
	source := &source{text: input.WithoutBOM(src)}
	head, err := io.ReadAll(io.LimitReader(source, headBytes))
	if err != nil {
		return nil, input.Errorf("cannot read %s: %w", opts.Name, err)
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, input.Errorf("%s is not a text table; save it as CSV in UTF-8", opts.Name)
	}
	found, ok := sniff(string(head), opts)
	if !ok {
		return nil, input.Errorf("%s: %w", opts.Name, ErrNoTable)
	}
	if found.separator == ' ' {
		source.tabsAreSpaces = true
		spaceTabs(head)
	}
	rest := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(head[found.start:]), source), 64<<10)
	return &Reader{layout: found, name: opts.Name, source: source, records: newCSV(rest, found.separator), row: found.skipped}, nil
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // which also makes a run of spaces one separator
	return r
}

// Header is the names of the columns, as written, or nil if the table has none.
func (r *Reader) Header() []string { return r.header }

// Column finds the first of some keys in the header, or gives -1.
func (r *Reader) Column(keys ...string) int {
	for _, key := range keys {
		for col, name := range r.header {
			if Key(name) == key {
				return col
			}
		}
	}
	return -1
}

// Key spells a column's name in lower case with underscores: "Length (m)" is length_m.
func Key(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" \t\n\u00a0_-()[]", r) })
	return strings.Join(words, "_")
}

// Next moves to the next row that holds anything. It returns false at the end, or on an error.
func (r *Reader) Next() bool {
	for r.err == nil {
		r.source.sinceRow = 0
		record, err := r.records.Read()
		if err != nil {
			r.stop(err)
			break
		}
		line, _ := r.records.FieldPos(0)
		r.row, r.written = r.skipped+line, len(record)-r.indent
		if record = trim(record); len(record) <= r.indent || isComment(record) {
			continue
		}
		r.fields = record[r.indent:]
		r.err = r.checkRow()
		return r.err == nil
	}
	return false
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

func (r *Reader) stop(err error) {
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		r.row = r.skipped + bad.StartLine
		r.err = r.Errorf(-1, `a quote is out of place or never closed; put quotes round a whole field, and write "" for a quote inside it`)
	} else if !errors.Is(err, io.EOF) {
		r.err = input.Errorf("%s, after row %d: %w", r.name, r.row, err)
	}
}

// Err is the error that stopped Next, if any.
func (r *Reader) Err() error { return r.err }

// Len is the number of fields in the row, without the empty ones at its end.
func (r *Reader) Len() int { return len(r.fields) }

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

// Place names a field of the row, as in "rocks.csv, row 7, column 3 (length)". A negative column names
// the row alone. Rows are the file's lines, from 1.
func (r *Reader) Place(col int) string {
	place := fmt.Sprintf("%s, row %d", r.name, r.row)
	if col >= 0 {
		place += fmt.Sprintf(", column %d", r.indent+col+1)
	}
	if col >= 0 && col < len(r.header) && r.header[col] != "" {
		place += fmt.Sprintf(" (%.40s)", r.header[col])
	}
	return place
}

// Errorf makes a bad-input error that starts with a field's Place.
func (r *Reader) Errorf(col int, format string, args ...any) error {
	return input.Errorf("%s: %w", r.Place(col), fmt.Errorf(format, args...))
}

// trim removes the space round each field, and the empty fields at the end.
func trim(record []string) []string {
	end := 0
	for i, field := range record {
		if record[i] = strings.TrimSpace(field); record[i] != "" {
			end = i + 1
		}
	}
	return record[:end]
}

// isComment spares a row that starts with "#12" or "#N/A", which is data.
func isComment(record []string) bool {
	first := record[0]
	if rest, ok := strings.CutPrefix(first, "#"); ok {
		return len(record) == 1 || rest == "" || rest[0] == ' ' || rest[0] == '#'
	}
	return strings.HasPrefix(first, "//")
}
