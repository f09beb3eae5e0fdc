package settle

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/internal/mem"
)

// spill keeps on disk the sections that the cache has no room for. Tiles go in rows from north to south,
// and each row needs a band of sections as wide as the field, which no memory of a fixed size can hold.
// Each row of sections has a file, which is removed once the tiles have passed it.
type spill struct {
	dir    string // or "" if nothing is to be kept
	levels []level
	rows   map[rowKey]*spilledRow
}

type rowKey struct {
	level int
	row   int64
}

type spilledRow struct {
	path     string
	size     int64
	sections map[key]spilledSection
}

// spilledSection says where a section's lists begin in the file, and how long they are.
type spilledSection struct {
	offset                           int64
	seated, piled, passedOn, leftOut int
}

// passed reports whether a row lies north of the area in hand, and of the row of tiles before it, on which
// other threads may still be at work.
func (p *spill) passed(r rowKey, area core.Box) bool {
	lv := &p.levels[r.level]
	return lv.rocksBox(key{row: r.row, kind: crossing}).YMin > area.YMax+area.Height()
}

// put keeps a section, unless no tile after an area will need it.
func (p *spill) put(k key, s *section, area core.Box) error {
	at := rowKey{k.level, k.row}
	if p.dir == "" || p.passed(at, area) {
		return nil
	}
	row := p.rows[at]
	if row == nil {
		file, err := os.CreateTemp(p.dir, "settled-")
		if err != nil {
			return err
		}
		row = &spilledRow{path: file.Name(), sections: map[key]spilledSection{}}
		if err := cmp.Or(file.Close(), p.removePassed(area)); err != nil {
			return err
		}
		p.rows[at] = row
	}
	if _, kept := row.sections[k]; kept {
		return nil
	}
	end, err := transfer(row.path, row.size, s, (*os.File).WriteAt)
	if err == nil {
		row.sections[k], row.size = spilledSection{row.size, len(s.seated), len(s.piled), len(s.passedOn), len(s.leftOut)}, end
	}
	return err
}

// get gives nil for a section that is not kept.
func (p *spill) get(k key) (*section, error) {
	row := p.rows[rowKey{k.level, k.row}]
	if row == nil {
		return nil, nil
	}
	at, kept := row.sections[k]
	if !kept {
		return nil, nil
	}
	s := &section{make([]place.Rock, at.seated), make([]piledRock, at.piled), make([]waitingRock, at.passedOn), make([]LeftOut, at.leftOut)}
	_, err := transfer(row.path, at.offset, s, (*os.File).ReadAt)
	if errors.Is(err, io.EOF) {
		err = fmt.Errorf("%s has been cut short", row.path)
	}
	return s, err
}

func (p *spill) removePassed(area core.Box) error {
	for at, row := range p.rows {
		if p.passed(at, area) {
			delete(p.rows, at)
			if err := os.Remove(row.path); err != nil {
				return err
			}
		}
	}
	return nil
}

// transfer reads or writes a section's lists as they lie in memory: they hold no pointers, and only this
// process reads them. No file stays open, so a layout needs no closing.
func transfer(path string, offset int64, s *section, move func(*os.File, []byte, int64) (int, error)) (end int64, err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return 0, err
	}
	for _, list := range [...][]byte{mem.View[byte](s.seated), mem.View[byte](s.piled), mem.View[byte](s.passedOn), mem.View[byte](s.leftOut)} {
		if err == nil {
			_, err = move(file, list, offset)
		}
		offset += int64(len(list))
	}
	return offset, cmp.Or(err, file.Close())
}
