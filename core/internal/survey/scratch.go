package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

const (
	pageSide  = 256
	pageCells = pageSide * pageSide

	memoryPages = 64 // the most that are kept without a file

	// Runs wait in memory and then go to their pages in one sweep, so that a file in any order costs
	// few reads and writes.
	waitingCells = 4 << 20
	waitingRuns  = 1 << 20
)

// scratch is a copy of part of a source, in square pages.
type scratch struct {
	area    image.Rectangle // whole pages
	written map[int]bool    // any other page is all nodata
	memory  []float32
	file    *os.File
	linked  bool // whether the file still has a name
}

func newScratch(ctx context.Context, source rasterfile.Source, area image.Rectangle, dir string) (*scratch, error) {
	up := image.Pt(pageSide-1, pageSide-1)
	pages := image.Rectangle{area.Min.Div(pageSide), area.Max.Add(up).Div(pageSide)}
	s := &scratch{area: image.Rectangle{pages.Min.Mul(pageSide), pages.Max.Mul(pageSide)}, written: map[int]bool{}}
	if count := pages.Dx() * pages.Dy(); count <= memoryPages {
		s.memory = make([]float32, count*pageCells)
	} else {
		var err error
		if s.file, err = os.CreateTemp(dir, ".clast-bed-*"); err != nil {
			return nil, fmt.Errorf("cannot make a working copy of the bed: %w", err)
		}
		// Where the system allows it, the file loses its name at once, so that a kill leaves nothing.
		s.linked = os.Remove(s.file.Name()) != nil
	}
	f := &filler{scratch: s, grid: source.Header().Grid, page: make([]float32, pageCells)}
	err := source.Scan(ctx, s.area.Intersect(f.grid.Cells()), f.put)
	if err == nil {
		err = f.sweep()
	}
	if err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *scratch) pageOf(cell image.Point) int {
	at := cell.Sub(s.area.Min).Div(pageSide)
	return at.Y*(s.area.Dx()/pageSide) + at.X
}

func (s *scratch) read(dst []float32, page int) (err error) {
	switch {
	case !s.written[page]:
		for i := range dst {
			dst[i] = simd.Nodata()
		}
	case s.file == nil:
		copy(dst, s.memory[page*pageCells:])
	default:
		_, err = s.file.ReadAt(mem.View[byte](dst), int64(page)*4*pageCells)
	}
	return err
}

func (s *scratch) write(page int, src []float32) (err error) {
	if s.written[page] = true; s.file == nil {
		copy(s.memory[page*pageCells:], src)
	} else {
		_, err = s.file.WriteAt(mem.View[byte](src), int64(page)*4*pageCells)
	}
	return err
}

func (s *scratch) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if s.linked {
		err = errors.Join(err, os.Remove(s.file.Name()))
	}
	return err
}

// filler gathers a scan into a scratch.
type filler struct {
	*scratch
	grid  raster.Grid
	runs  []run
	cells []float32
	page  []float32
}

// run is some waiting cells that lie along one row of a page.
type run struct {
	page, first int32 // first is an index of filler.cells
	col, row    int32
	length      int32
}

func (f *filler) put(col, row int, cells []float32) error {
	for len(cells) > 0 {
		n := min(len(cells), pageSide-col%pageSide)
		next := run{int32(f.pageOf(image.Pt(col, row))), int32(len(f.cells)), int32(col), int32(row), int32(n)}
		if last := len(f.runs) - 1; last >= 0 && f.runs[last].leadsTo(next) {
			f.runs[last].length += next.length
		} else {
			f.runs = append(f.runs, next)
		}
		f.cells = append(f.cells, cells[:n]...)
		col, cells = col+n, cells[n:]
	}
	if len(f.cells) < waitingCells && len(f.runs) < waitingRuns {
		return nil
	}
	return f.sweep()
}

func (r run) leadsTo(next run) bool {
	return r.page == next.page && r.row == next.row && r.col+r.length == next.col
}

func (f *filler) sweep() error {
	slices.SortFunc(f.runs, func(a, b run) int { return cmp.Compare(a.page, b.page) })
	for runs := f.runs; len(runs) > 0; {
		page := runs[0].page
		if err := f.read(f.page, int(page)); err != nil {
			return err
		}
		for ; len(runs) > 0 && runs[0].page == page; runs = runs[1:] {
			if err := f.lay(runs[0]); err != nil {
				return err
			}
		}
		if err := f.write(int(page), f.page); err != nil {
			return err
		}
	}
	f.runs, f.cells = f.runs[:0], f.cells[:0]
	return nil
}

func (f *filler) lay(r run) error {
	dst := f.page[r.row%pageSide*pageSide+r.col%pageSide:][:r.length]
	for i, z := range f.cells[r.first:][:r.length] {
		if isNodata(dst[i]) {
			dst[i] = z
		} else if dst[i] != z && !isNodata(z) {
			x, y := f.grid.World(float64(r.col)+float64(i)+0.5, float64(r.row)+0.5)
			return input.Errorf("the bed has two different heights at %.10g, %.10g: keep one row for each point", x, y)
		}
	}
	return nil
}
