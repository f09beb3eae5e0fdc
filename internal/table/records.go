package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// records parts text, whose lines end in LF, into fields. It leaves to encoding/csv every line that
// has a quote or anything else unusual, and cuts the rest itself, several times as fast.
type records struct {
	text      io.Reader
	separator byte
	buffer    []byte
	block     []byte // what is left of the text that was last read
	err       error  // which came with it

	csv    *csv.Reader
	passed int // the lines that csv has seen
	cut    int // and those that it has not
	fields []string
}

func newRecords(text io.Reader, separator rune) *records {
	r := &records{text: text, separator: byte(separator), buffer: make([]byte, input.BlockBytes)}
	r.csv = newCSV(r, separator)
	return r
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // which also makes a run of spaces one separator
	return r
}

// next gives the fields of the next record, which may have space round them, and the line, from 1, on
// which it starts. With a [csv.ParseError] it gives that line too.
func (r *records) next() (fields []string, line int, err error) {
	if end := bytes.IndexByte(r.block, '\n'); end > 0 && r.split(r.block[:end]) {
		return r.fields, r.drop(end), nil
	}
	fields, err = r.csv.Read()
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		line = bad.StartLine
	} else if err == nil {
		line, _ = r.csv.FieldPos(0)
	}
	return fields, r.cut + line, err
}

// drop passes over a line of some length, and gives its number.
func (r *records) drop(length int) int {
	r.block = r.block[length+1:]
	r.cut++
	return r.cut + r.passed
}

// split reports whether a line was plain enough to be parted.
func (r *records) split(text []byte) bool {
	if bytes.IndexByte(text, '"') >= 0 {
		return false
	}
	line, fields := string(text), r.fields[:0]
	for {
		if r.separator == ' ' {
			for line != "" && line[0] == ' ' {
				line = line[1:]
			}
			if line != "" && !isGraphic(line[0]) { // it may be white space of another kind
				return false
			}
		}
		end := strings.IndexByte(line, r.separator)
		if end < 0 {
			r.fields = append(fields, line)
			return true
		}
		fields, line = append(fields, line[:end]), line[end+1:]
	}
}

// Read gives csv no more than one line, so that it never reads past its record.
func (r *records) Read(p []byte) (int, error) {
	if len(r.block) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.text.Read(r.buffer)
		r.block = r.buffer[:n]
	}
	line := r.block[:min(len(p), len(r.block))]
	if end := bytes.IndexByte(line, '\n'); end >= 0 {
		line = line[:end+1]
		r.passed++
	}
	r.block = r.block[len(line):]
	return copy(p, line), nil
}
