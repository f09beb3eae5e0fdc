// Package hull builds convex bodies and their meshes.
//
// A rock is convex by construction, so no general hull is run for it: [Shells] makes superellipsoid
// polytopes in batches, and a [Mesher] clips them by planes. [Quickhull] encloses arbitrary points,
// and [NewScan] turns such a hull into a body.
//
// Each builder's zero value is ready for use by one goroutine, and allocates only while its buffers
// grow.
package hull
