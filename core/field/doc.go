// Package field draws a boulder field one tile at a time: it seats the rocks on the bed, cuts their
// scour pits, stamps them into rasters, and gives their meshes and scatterers.
//
// A tile is a function of the scene and of its cells alone, so tiles can be drawn in any order, on
// any machine, and no whole field is ever in memory.
package field
