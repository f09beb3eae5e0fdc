// Package render makes a lit picture of triangle meshes, with the same bytes on every machine.
//
// A [Canvas] takes one mesh at a time and keeps none. It keeps the nearest surface at each of four
// samples to a pixel, and a map of what the sun meets first, so its memory depends on the picture's
// size alone. The samples are lit at the end, by the sun and by as much of the sky as reaches them.
package render
