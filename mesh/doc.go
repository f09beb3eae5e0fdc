// Package mesh has the two forms of a convex body: the [Polytope] that defines it, and the flat
// indexed [Mesh] of its surface, which can be measured and sampled. Its sub-packages read and write
// files.
package mesh
