package space

// Turn is twice the area of a triangle in the plane, and negative if it is clockwise.
func Turn(a, b, c [2]float64) float64 {
	return float64((b[0]-a[0])*(c[1]-a[1])) - float64((b[1]-a[1])*(c[0]-a[0]))
}

// RingArea is negative for a ring that runs clockwise. The ring may be closed or not.
func RingArea[Point ~[2]float64](ring []Point) float64 {
	sum := 0.0
	for i := 2; i < len(ring); i++ {
		sum += Turn(ring[0], ring[i-1], ring[i])
	}
	return float64(sum / 2)
}
