// Package raster lays grids on the ground and draws convex bodies on them. Its sub-packages read and
// write files.
package raster
