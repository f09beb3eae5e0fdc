package pointfile

import "io"

func (c *cloud) readOBJ(r io.Reader) (err error) {
	l := newLines(r, c.name, 0)
	for words := [][]byte(nil); ; {
		if words, err = l.next(words); len(words) == 0 {
			return err
		}
		if string(words[0]) != "v" && string(words[0]) != "V" {
			continue
		}
		if err := c.addVertex(l, words[1:]); err != nil {
			return err
		}
	}
}
