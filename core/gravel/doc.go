// Package gravel draws pixel-art gravel: a [Bar], a seamless [Tile], a [Pile] and a [Stream] bed.
//
// All four are one packer and one compositor. The packer walks rows from far to near, dropping
// stones that touch; settling and culling thin them to those that can be seen; the compositor
// paints their sprites on the grit between them and darkens shadows, joins and pockets. It works
// on blocks that each paint their own surroundings, so they need no order and leave no seam.
//
// A picture depends on its [Options] alone: not on the cache, the threads or the processor. The
// functions are safe for concurrent use, and quick enough to call while a game runs.
package gravel
