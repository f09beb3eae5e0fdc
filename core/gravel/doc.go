// Package gravel draws pixel-art gravel: a [Bar], a seamless [Tile], a [Pile] and a [Stream] bed, and a
// [Tileset] for the maps of games.
//
// The first four are made in the same stages:
//
//	pack    fills rows, from far to near, with stones that touch (pack.go)
//	settle  drops the stones that have no room (settle.go)
//	cull    drops those that would hardly show, and puts pebbles in the gaps (cull.go)
//	ground  draws the grit beneath, and the ticks: stones too small for a sprite (ground.go)
//	paint   lays the stones' sprites over the ground (paint.go)
//	darken  adds shadows, the joins where stones overlap, and the pockets between them (darken.go)
//	flood   runs water over a stream (water.go)
//
// The last three work on blocks of the picture. Each block paints a halo round itself too, so blocks
// need no order and leave no seam.
//
// A mask (mask.go) gives each pixel a cover, by which stones thin out (cover.go). A tile set has no room for
// rows. It scatters stones (scatter.go) on the borders that its tiles share, and then inside each (terrain.go).
// The smallest piles are stacked in courses (icon.go).
//
// A picture depends on its [Options] alone: not on the cache, the threads or the processor. The
// functions are safe for concurrent use, and quick enough to call while a game runs.
package gravel
