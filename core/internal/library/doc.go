// Package library holds the meshes that rocks share. A rock picks one by its body seed, takes the level of detail that its
// size needs, and stretches it.
//
// [Natural] gives the library of a built-in shape, whose meshes are made when they are first needed. [Load] fills
// one with a user's files.
package library
