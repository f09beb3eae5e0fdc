// Package npy makes the headers of NumPy's .npy files, format version 1.0. The caller appends the
// values, little-endian and in row order, so an array of any size can be streamed.
package npy
