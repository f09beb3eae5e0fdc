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
		if len(words) < 4 {
			return l.errorf("a vertex has %d coordinates; give x, y and z", len(words)-1)
		}
		var p [3]float64
		for axis := range p {
			if p[axis], err = l.coordinate(words[1+axis]); err != nil {
				return err
			}
		}
		if err := c.add(p); err != nil {
			return err
		}
	}
}
