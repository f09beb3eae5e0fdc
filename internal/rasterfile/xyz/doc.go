// Package xyz reads a regular lattice of heights from rows of x, y and z, in any order.
package xyz
