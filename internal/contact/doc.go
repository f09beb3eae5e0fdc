// Package contact measures how convex solids meet, and finds the least change of motion that keeps
// them apart. It knows nothing of rocks.
//
// A [Pair] gives the gap between two [Convex]s and the direction across it, also when they overlap. A
// [Solver] turns such gaps into a step. All arithmetic rounds alike on every processor.
package contact
