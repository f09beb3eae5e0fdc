// Package survey reads a bed from a file, in bounded memory.
//
// The packages of file formats only report what a file says. This one decides what that means:
// coordinates.go for x and y, and heights.go for the values. A file that cannot be used is refused with
// a command from remedy.go. Cells then pass from a cache of blocks, or from a scratch copy of a file
// that must be streamed, into each sampler's own window, where they are interpolated.
package survey
