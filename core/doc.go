// Package core holds what every part of clast means by a rock: the shape families, the lithologies,
// and [Rocks], the buffer in which rocks travel.
//
// Lengths are metres, with x east, y north and z up. Headings are degrees clockwise from north.
package core

import "github.com/clast-rocks/clast/internal/input"

// ErrBadInput matches, through errors.Is, every clast error that its caller can mend by changing a
// scene, a file or an option.
var ErrBadInput = input.ErrBad
