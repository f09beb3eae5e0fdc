// Package mesh has the triangle [Mesh], which can be measured and checked. Its sub-packages read and
// write files.
package mesh
