package gravel

import (
	"context"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/timing"
)

// Picture is a finished canvas, which takes any palette.
type Picture struct {
	sprite.Canvas
	Stats
	// Stones and Shadow are the two layers of a [Pile], of its size. Stones drawn over Shadow is the picture.
	Stones, Shadow sprite.Canvas
}

// Stats counts what went into a picture.
type Stats struct {
	Packed int `json:"packed"` // stones that have a sprite, before settling
	Drawn  int `json:"drawn"`  // those of them that show
	Bed    int `json:"bed"`    // pebbles that show in the gaps
	Ticks  int `json:"ticks"`  // distant stones under 5 px
	// Each stone or pebble that needed a sprite either had one built or found one ready.
	SpritesBuilt int `json:"sprites_built"`
	CacheHits    int `json:"cache_hits"`
}

// drawing is the state of one call of Draw. It is pooled, so that the next call reuses its slices.
type drawing struct {
	layout
	canvas pixelart.Canvas
	stats  Stats

	bands           []band
	stones, pebbles []stone // in the order of painting, once they are culled
	sprites         []*pixelart.Sprite
	ground          pixelart.Canvas // what lies under the stones, with a margin
	channel         *channel        // of a stream
	cover           []uint8         // for each pixel, or nil if there is gravel all over
	heap, shadow    pixelart.Canvas // the layers of a pile

	// Scratch space.
	occupied bitmap            // where the stones that were kept so far lie
	claims   [][]pixelart.Span // by bucket: the room that a stone needs
	slots    []int32           // by bucket and variant: 1 + its index in sprites, or 0
	spare    []stone
	counts   []int32
	shown    []bool
}

var drawings = sync.Pool{New: func() any { return new(drawing) }}

// Draw draws a picture.
func Draw(ctx context.Context, k Kind, o Options) (*Picture, error) {
	checked, err := o.resolved(k)
	if err != nil {
		return nil, err
	}
	d := drawings.Get().(*drawing)
	defer d.release()
	d.reset(checked)
	d.canvas, d.stats = pixelart.NewCanvas(d.Size), Stats{}
	if d.mask != nil {
		d.cover = d.maskCover(d.mask)
	}
	for _, stage := range [...]func(*drawing, context.Context) error{(*drawing).pack, (*drawing).arrange, (*drawing).compose} {
		if err := stage(d, ctx); err != nil {
			return nil, err
		}
	}
	timing.CountRocks(ctx, int64(d.stats.Drawn))
	return &Picture{sprite.Canvas(d.canvas), d.stats, sprite.Canvas(d.heap), sprite.Canvas(d.shadow)}, nil
}

// timeStage starts to time a stage of one goroutine's work, if the context asks for timings.
func timeStage(ctx context.Context, stage string) *timing.Watch {
	watch := timing.NewWatch(ctx)
	watch.Enter(stage)
	return watch
}

// arrange draws the ground on one thread, while another decides which stones lie on it.
func (d *drawing) arrange(ctx context.Context) error {
	return d.parallel(ctx, 2, 1, func(job int) {
		if job == 1 {
			d.layGround(ctx)
			return
		}
		if !d.isIcon() {
			d.settle(ctx)
		}
		_ = d.cull(ctx) // it fails only if the context ends, which parallel reports
	})
}

// release returns the drawing to the pool, without what the pool must not keep alive.
func (d *drawing) release() {
	clear(d.sprites)
	d.canvas, d.channel, d.Cache, d.sprites = pixelart.Canvas{}, nil, nil, d.sprites[:0]
	d.heap, d.shadow, d.Mask, d.mask, d.cover = pixelart.Canvas{}, pixelart.Canvas{}, nil, nil, nil
	drawings.Put(d)
}
