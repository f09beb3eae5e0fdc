// Package pixelart turns one stone into a sprite, for package gravel to pack and package sprite to
// lay out in an atlas.
//
// A pixel is not a colour but a [Ramp], the eight colours of one material, and a [Step] along it.
// A [Sprite] is made in four passes over a convex body: rays find its surface (maker.go), the ground
// cuts its silhouette (silhouette.go), the sun gives each pixel a step (shade.go), and marks add the
// texture of each rock (marks.go). Water and moss come last (weather.go). A stone of under five pixels
// has no body, and takes a drawn outline (granule.go).
//
// The camera is orthographic. With X right, Y away and Z up, all in pixels, a point appears
// Y·sin(pitch) + Z·cos(pitch) up the screen.
package pixelart
