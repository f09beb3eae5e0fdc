// Package body gives each rock its solid.
//
// Rocks travel in a [Batch], which has a column for each of their parameters and their poses. A
// [Model] says how the bodies of one shape are made, and a [Body] is all that the rest of clast knows
// of one: whatever its shape, it has bounds, a span, an inside, a top and faces. A body is a
// function of its rock's shape, extents and BodySeed.
//
// To add a shape, name it and give its ranges in core/shape.go. If it is not a clipped superellipsoid,
// also write a builder for it in a file of its own, and return that from newBuilder in model.go. Give
// a polytope Planes even if it has a Surface, since rays and sprites use them. A shape that is not
// convex is a library of meshes instead: see package library.
package body
