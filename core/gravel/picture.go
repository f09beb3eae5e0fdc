package gravel

import (
	"cmp"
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
}

// Stats counts what went into a picture.
type Stats struct {
	Packed int `json:"packed"` // stones of 5 px or more, before settling
	Drawn  int `json:"drawn"`  // those of them that show
	Bed    int `json:"bed"`    // pebbles that show in the gaps
	Ticks  int `json:"ticks"`  // stones under 5 px
	// Each stone or pebble that needed a sprite either had one built or found one ready.
	SpritesBuilt int `json:"sprites_built"`
	CacheHits    int `json:"cache_hits"`
}

// scene is one picture in the making. Its slices are kept for the next.
type scene struct {
	layout
	canvas pixelart.Canvas
	stats  Stats

	bands       []band
	stones, bed []stone // from settling on, in the order of painting
	sprites     []*pixelart.Sprite
	ground      pixelart.Canvas // what lies under the stones, with a margin
	channel     *channel        // of a stream

	taken  bitPlane
	claims [][]pixelart.Span
	slots  []int32 // by bucket and variant: 1 more than the place in sprites
	spare  []stone
	counts []int32
	shown  []bool
}

var scenes = sync.Pool{New: func() any { return new(scene) }}

// Draw draws a picture.
func Draw(ctx context.Context, k Kind, o Options) (*Picture, error) {
	checked, err := o.resolved(k)
	if err != nil {
		return nil, err
	}
	s := scenes.Get().(*scene)
	defer scenes.Put(s)
	defer s.release()
	s.reset(checked)
	s.canvas, s.stats = pixelart.NewCanvas(s.Size), Stats{}
	for _, stage := range [...]func(*scene, context.Context) error{(*scene).pack, (*scene).arrange, (*scene).compose} {
		if err := stage(s, ctx); err != nil {
			return nil, err
		}
	}
	timing.CountRocks(ctx, int64(s.stats.Drawn))
	return &Picture{sprite.Canvas(s.canvas), s.stats}, nil
}

// begin times a stage of one goroutine's work, if the context asks for timings.
func begin(ctx context.Context, stage string) *timing.Watch {
	watch := timing.NewWatch(ctx)
	watch.Enter(stage)
	return watch
}

// arrange lays the ground and, side by side with that, decides which stones lie on it.
func (s *scene) arrange(ctx context.Context) error {
	var err error
	stopped := s.parallel(ctx, 2, 1, func(job int) {
		if job == 1 {
			s.layGround(ctx)
			return
		}
		s.settle(ctx)
		err = s.cull(ctx)
	})
	return cmp.Or(err, stopped)
}

// release lets go of all that is not scratch space.
func (s *scene) release() {
	s.canvas, s.channel, s.Cache = pixelart.Canvas{}, nil, nil
	clear(s.sprites)
	s.sprites = s.sprites[:0]
}
