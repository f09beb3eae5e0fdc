// Package pngstrip writes a PNG in strips of rows that are painted and compressed in parallel, so
// that a picture of any height takes little memory and every core. It follows the PNG
// specification, third edition, and RFC 1950.
package pngstrip
