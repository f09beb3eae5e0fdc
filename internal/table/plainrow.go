package table

import "github.com/clast-rocks/clast/internal/digits"

// nextPlain moves to the next row if it holds nothing but numbers, as in most large files. It reads
// them in one pass, where they lie. Any other row is left for [Reader.Next], with all its checks.
func (p *Points) nextPlain() bool {
	text, separator, mark := p.records.block, p.records.separator, p.usualMark()
	var values [mostPlainFields]float64
	at, count := 0, 0
	var end rowEnd
	for {
		for at < len(text) && text[at] == ' ' {
			at++
		}
		v, length := digits.ScanBytes(text[at:], mark)
		if at += length; at == len(text) {
			return false
		}
		if length == 0 && separator == ' ' && text[at] == '\n' { // spaces end the row
			end.fields++
			break
		}
		if length == 0 || count == p.plainFields {
			return false
		}
		values[count] = v
		count++
		if end = (rowEnd{count, length}); text[at] == '\n' {
			break
		}
		if text[at] != separator {
			return false
		}
		at++
	}
	x, y, z := p.Axes[0].Index, p.Axes[1].Index, p.Axes[2].Index
	if count <= max(x, y, z) {
		return false
	}
	p.unsplit, p.row, p.source.sinceRow = text[:at], p.skipped+p.records.drop(at), 0
	p.beforeLast, p.last = p.last, end
	p.accept(values[x], values[y], values[z], count)
	return true
}

const mostPlainFields = 16

// allowPlainRows sets how many numbers a row may hold if [Reader.Next] is to have nothing to say of it.
func (p *Points) allowPlainRows() {
	switch {
	case p.indent > 0, rune(p.usualMark()) == p.separator, len(p.header) > 0 && isNumber(p.header[0].text):
	case p.separator == ',' && p.width > 0:
		p.plainFields = min(p.width, mostPlainFields)
	default:
		p.plainFields = mostPlainFields
	}
}

// Text is [Reader.Text].
func (p *Points) Text(col int) string {
	if p.unsplit != nil {
		p.records.split(p.unsplit)
		p.fields, p.unsplit = trim(p.records.fields), nil
	}
	return p.Reader.Text(col)
}
