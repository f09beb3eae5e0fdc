// Package field draws a boulder field one tile at a time, as rasters, rocks, meshes and scatterers.
//
// A tile is a function of the scene and of its cells alone, so tiles can be drawn in any order, on
// any machine, and no whole field is ever in memory.
package field
