// Package pointfile reads clouds of points: text tables, and the vertices of OBJ and PLY files.
package pointfile
