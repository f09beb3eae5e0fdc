// Package bit turns a condition into a number. The compiler makes no branch of that, so it serves where
// the processor could not predict one.
package bit

// Of is 1 for true, and 0 for false.
func Of(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Byte is [Of] as a byte. A call of that would leave a no-op in hot loops, where it was inlined.
func Byte(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
