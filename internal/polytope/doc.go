// Package polytope is the geometry of one convex body. It knows nothing of rocks.
//
// A [Polytope] is a faceted superellipsoid, its shell, with parts cut off by planes. That is convex by
// construction, so no hull has to be taken. [Shells] makes shells in batches, a [Mesher] clips them
// into triangles, a [Rasteriser] finds their tops on a grid, and a [Sampler] spreads points on them.
//
// The zero value of each of those is ready for one goroutine, and allocates only while its buffers grow.
package polytope
