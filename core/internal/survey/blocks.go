package survey

import (
	"context"
	"image"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/internal/rasterfile"
)

func isNodata(z float32) bool { return z != z }

// block is a rectangle of a file's cells. One that the cache holds never changes.
type block struct {
	bounds image.Rectangle
	stride int
	cells  []float32
	holed  bool // whether any cell is nodata
}

func (b *block) from(col, row int) []float32 {
	return b.cells[(row-b.bounds.Min.Y)*b.stride+col-b.bounds.Min.X:]
}

// blockCache serves a file's blocks: straight from the file if it can be read in pieces, and else
// from a scratch copy.
type blockCache struct {
	source   rasterfile.Source
	cells    image.Rectangle
	size     image.Point
	streamed bool
	recent   recentBlocks

	mu      sync.Mutex // guards the rest
	scratch *scratch
	dir     string
	failure error // of a stream, which is not tried again
}

func newBlockCache(source rasterfile.Source) *blockCache {
	header := source.Header()
	c := &blockCache{source: source, cells: header.Grid.Cells(), size: header.Block}
	if c.streamed = header.Block == (image.Point{}); c.streamed {
		c.size = image.Pt(pageSide, pageSide)
	}
	c.recent = recentBlocks{capacity: cacheBytes / (4 * c.size.X * c.size.Y), read: c.read, byCorner: map[image.Point]cachedBlock{}}
	return c
}

// at gives the block that holds a cell.
func (c *blockCache) at(cell image.Point) (*block, error) {
	return c.recent.get(image.Pt(cell.X-cell.X%c.size.X, cell.Y-cell.Y%c.size.Y))
}

func (c *blockCache) read(corner image.Point) (b *block, err error) {
	ctx := context.Background() // a sampler cannot be interrupted
	b = &block{bounds: image.Rectangle{corner, corner.Add(c.size)}.Intersect(c.cells)}
	if c.streamed {
		b.stride, b.cells = pageSide, make([]float32, pageCells)
		err = c.readPage(ctx, b)
	} else {
		b.stride, b.cells = b.bounds.Dx(), make([]float32, b.bounds.Dx()*b.bounds.Dy())
		err = c.source.Scan(ctx, b.bounds, func(col, row int, run []float32) error {
			copy(b.from(col, row), run)
			return nil
		})
	}
	for row := b.bounds.Min.Y; row < b.bounds.Max.Y && !b.holed; row++ {
		b.holed = slices.ContainsFunc(b.from(corner.X, row)[:b.bounds.Dx()], isNodata)
	}
	return b, err
}

func (c *blockCache) readPage(ctx context.Context, b *block) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failure == nil && c.scratch == nil {
		c.failure = c.stream(ctx, c.cells)
	} else if c.failure == nil && !b.bounds.In(c.scratch.area) {
		// Doubling the area keeps the number of passes small.
		area := c.scratch.area.Union(b.bounds)
		c.failure = c.stream(ctx, area.Inset(-max(area.Dx(), area.Dy())/2))
	}
	if c.failure != nil {
		return c.failure
	}
	return c.scratch.read(b.cells, c.scratch.pageOf(b.bounds.Min))
}

// load is [Survey.Load] for a rectangle of cells.
func (c *blockCache) load(ctx context.Context, area image.Rectangle, dir string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.dir = dir; !c.streamed || c.scratch != nil && area.Intersect(c.cells).In(c.scratch.area) {
		return nil
	}
	return c.stream(ctx, area)
}

// stream replaces the scratch copy by one that holds an area.
func (c *blockCache) stream(ctx context.Context, area image.Rectangle) (err error) {
	if err = c.close(); err == nil {
		c.scratch, err = newScratch(ctx, c.source, area.Intersect(c.cells), c.dir)
	}
	return err
}

func (c *blockCache) close() error {
	old := c.scratch
	if c.scratch = nil; old == nil {
		return nil
	}
	return old.close()
}
