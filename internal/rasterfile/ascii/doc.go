// Package ascii reads Esri ASCII grids: a few lines of keys and values, then the cells from the
// north-west corner, wrapped into lines in any way.
package ascii
