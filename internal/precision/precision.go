// Package precision says how finely a rock's parameters are rounded when the rock is made. rocks.csv
// prints the same digits, so the table holds the whole truth about its rocks.
package precision

import "math"

// Steps per unit.
const (
	LengthSteps     = 10000 // positions and sizes
	HeadingSteps    = 100
	ExponentSteps   = 1000
	BurialSteps     = 10000
	QuaternionSteps = 1000000
)

// RoundLength rounds a position or a size.
func RoundLength(metres float64) float64 { return math.RoundToEven(metres*LengthSteps) / LengthSteps }
