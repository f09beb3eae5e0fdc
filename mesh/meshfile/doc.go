// Package meshfile writes triangle meshes as OBJ, binary PLY, binary STL and GLB.
//
// [Write] streams any number of meshes in bounded memory and encodes them on all cores. It asks for
// them in numbered batches, once to count them and once for each section of the file, so it never
// seeks and its output can be a pipe. The bytes do not depend on the number of threads.
package meshfile
