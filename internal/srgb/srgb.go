// Package srgb has the curve of IEC 61966-2-1, by which pictures store their colours.
package srgb

import "github.com/clast-rocks/clast/internal/exact"

// Linear is the share of light that a channel's value, from 0 to 1, stands for.
func Linear(v float64) float64 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return exact.Pow((v+0.055)/1.055, 2.4)
}
