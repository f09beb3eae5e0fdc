// Package sprite turns one stone into pixel art, and holds what pixel art is made of.
//
// A pixel is not a colour but a [Ramp], the eight colours of one material, and a [Step] along it.
// A [Canvas] of such pixels takes any [Palette]. A [Sprite] is a convex body from package hull,
// drawn by package raster and shaded to steps; a [Cache] keeps sprites between pictures, and
// [Sheet] lays some out as an atlas for a game engine.
//
// The camera is orthographic. With X right, Y away and Z up, all in pixels, a point appears
// Y·sin(pitch) + Z·cos(pitch) up the screen.
package sprite
