// Package portable has no code. Its test holds the whole module to the rules that give the same bits on
// every processor.
package portable
