// Package pointfile reads clouds of points: text tables, and the vertices of OBJ, PLY and STL files. Of those
// three it also reads the faces.
package pointfile
