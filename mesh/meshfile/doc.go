// Package meshfile writes triangle meshes as OBJ, binary PLY, binary STL and GLB.
//
// [Write] writes meshes that fit in memory. An [Encoder] gives the pieces of a file of any size, one
// [Batch] at a time, in any order and on any number of threads.
package meshfile
