// Package fused breaks each rule once, to show that the test can tell.
package fused

import "math"

func Fused(a, b, c float32) float32 { return a*b + c }

func Rounded(a, b, c float32) float32 { return float32(a*b) + c }

func Sine(x float64) float64 { return math.Sin(x) }
