// Package raster lays grids of cells on the ground. Its sub-packages read a file into a [Band], and
// write a band as a GeoTIFF.
package raster
