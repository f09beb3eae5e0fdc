// Package pointfile reads clouds of points: text tables, and the vertices of OBJ, PLY and STL files.
package pointfile
