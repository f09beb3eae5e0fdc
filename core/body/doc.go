// Package body turns a batch of rocks into convex bodies, by the ranges of their shape family. A body
// is a function of its rock's shape, extents and BodySeed.
package body
