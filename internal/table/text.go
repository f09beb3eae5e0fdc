package table

import (
	"strings"
	"unicode/utf8"
)

// textMark is the apostrophe with which spreadsheets mark a cell as text.
const textMark = "'"

// needsMark reports whether a spreadsheet would run some text as a formula, or a program take it for
// a missing value or a decimal comma. Text that looks as if it had been marked needs a mark too, or it would lose its own.
func needsMark(text string) bool {
	bare := strings.TrimLeft(text, textMark)
	first, _ := utf8.DecodeRuneInString(bare)
	return bare != "" && (strings.ContainsRune("=+-@＝＋－＠", first) || isUnknown(bare, ',') || strings.Contains(bare, ",") && isNumber(bare))
}

// AppendFreeText appends a user's own words as a field of a CSV file, such that they stay text
// in any program, and [Reader.FreeText] gives them back.
func AppendFreeText(row []byte, text string) []byte {
	if needsMark(text) {
		text = textMark + text
	}
	if !strings.ContainsAny(text, "\",;|\t\r\n") {
		return append(row, text...)
	}
	return append(append(append(row, '"'), strings.ReplaceAll(text, `"`, `""`)...), '"')
}

// FreeText is a field that holds a user's own words. It is empty for a value that is marked as unknown.
func (r *Reader) FreeText(col int) string {
	if r.Unknown(col) {
		return ""
	}
	text := r.Text(col)
	if rest, marked := strings.CutPrefix(text, textMark); marked && needsMark(rest) {
		return rest
	}
	return text
}
