// Package geotiff reads and writes GeoTIFF files of any size in constant memory. It writes tiled,
// single-band files, and a [Reader] takes the first band of the variants that surveys come in.
//
// Writing is split in two. Each worker compresses tiles with an [Encoder] of its own, and one
// [Writer] appends them in row order. A file's bytes depend on its cells alone, so tiles may be
// stored and joined later, and a stopped file may be resumed.
//
// It follows TIFF 6.0 with Adobe's Technical Note 3 (the floating-point predictor), BigTIFF, and
// OGC GeoTIFF 1.1.
package geotiff
