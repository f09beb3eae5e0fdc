package pixelart

import (
	"image"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Each purpose has its own random stream, so that one choice never changes another: veins stay put
// when the sun moves.
const (
	forBody = iota
	forLumps
	forChips
	forVein
	forFlecks
	forPits
	forWater
	forMoss
)

// maker holds one stone while its sprite is made, and the scratch space for that.
type maker struct {
	Key
	seed               random.Key
	sinPitch, cosPitch float32
	stone              stone
	sprite             *Sprite
	rows               []Span // the whole stone's silhouette, a span for every row of the sprite
	surface            surface

	rock        body.Batch
	shells      polytope.Shells
	mesher      polytope.Mesher
	caster      polytope.Caster
	front, back []float32
	hits        simd.Hits
	exposed     []Span
	steps       stepGrid
	taken       []bool
}

var makers = sync.Pool{New: func() any { return new(maker) }}

// New builds the sprite of a key.
func New(key Key) *Sprite {
	m := newMaker(key)
	defer makers.Put(m)
	return m.build()
}

// newMaker gives a maker from the pool.
func newMaker(key Key) *maker {
	m := makers.Get().(*maker)
	m.Key, m.seed = key, random.Seed(key.Seed).With(uint64(key.Width))
	sin, cos := exact.SincosDeg(key.Look.Pitch)
	m.sinPitch, m.cosPitch = float32(sin), float32(cos)
	return m
}

func (m *maker) build() *Sprite {
	if m.Width < MinWidth {
		m.granule()
	} else {
		m.shape()
		m.cast()
		m.findSilhouettes()
		m.shade()
		m.mark()
	}
	m.weather()
	return m.sprite
}

// cast sends a ray through each pixel from the front and from behind. The hits give the sprite's
// heights, and the points of the surface to shade.
func (m *maker) cast() {
	s := &m.stone
	size := image.Pt(m.Width, max(1, int(s.screen.height()+0.5)))
	up, forward := simd.Vec{Y: m.sinPitch, Z: m.cosPitch}, simd.Vec{Y: m.cosPitch, Z: -m.sinPitch}
	s.corner = simd.Vec{X: s.screen.left, Y: float32((s.screen.top + s.screen.bottom + float32(size.Y)) / 2)}
	first := simd.Vec{X: s.corner.X + 0.5}.Add(up.Scale(s.corner.Y - 0.5))
	rays := s.rays(first, simd.Vec{X: 1}, up.Scale(-1), forward)
	m.front = m.trace(m.front, rays, size)
	m.back = m.trace(m.back, s.rays(first, simd.Vec{X: 1}, up.Scale(-1), forward.Scale(-1)), size)

	m.sprite = newSprite(size)
	m.rows = hitSpans(m.rows[:0], m.front, size.X)
	m.surface.reset(m.rows)
	hits, points := &m.hits, 0
	hits.Rows, hits.Front, hits.Back, hits.Col, hits.Direction, hits.SinPitch = hits.Rows[:0], m.front, m.back, rays.Col, rays.Direction, m.sinPitch
	for y, span := range m.rows {
		middle := first.Z - float32(float32(y)*m.cosPitch) - s.low
		start := rays.Origin.Add(rays.Row.Scale(float32(y)))
		hits.Rows = append(hits.Rows, simd.HitRow{Start: start, Middle: middle, Min: span.Min, From: y*size.X + int(span.Min), To: points, Count: int(span.Max - span.Min)})
		points += int(span.Max - span.Min)
	}
	simd.ReadHits(m.sprite.heights, &m.surface.points, hits, len(m.front), points)
}

func (m *maker) trace(depth []float32, rays polytope.Rays, size image.Point) []float32 {
	depth = simd.Resize(depth, size.X*size.Y)
	m.caster.Cast(depth, &m.stone.polytope, &rays, image.Rectangle{Max: size})
	return depth
}

// hitSpans appends, for each row, the span of the rays that hit.
func hitSpans(spans []Span, depth []float32, width int) []Span {
	for row := range slices.Chunk(depth, width) {
		lo, hi := 0, width
		for lo < hi && row[lo] == polytope.Miss {
			lo++
		}
		for lo < hi && row[hi-1] == polytope.Miss {
			hi--
		}
		spans = append(spans, Span{Min: int32(lo), Max: int32(hi)})
	}
	return spans
}
