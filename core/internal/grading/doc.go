// Package grading turns what people measure of a bed into what is drawn: a number of rocks to the square
// metre, and a law of their lengths.
//
// People measure the finished surface. A pebble count meets a stone in proportion to the area that it
// shows, a cover is what the stones leave unhidden, and a thickness has voids in it. All three depend on
// how the stones pack, so this package has a small model of that, fitted to fields that clast drew.
package grading
