package kernels

// Fence is a convex polygon through some of a cloud's points, seen from above. A point that is clearly
// within it cannot be on the cloud's outline: Akl and Toussaint (1978), "A fast convex hull algorithm".
type Fence struct {
	// Corner i is the point that lies furthest in direction i. The directions turn anticlockwise, and the corners are a table.
	TowardX, TowardY, X, Y []float32
	// Side i ends at corner i. PerX·x + PerY·y + Constant is negative unless a point is clearly to its left, or it has no length.
	PerX, PerY, Constant []float32
}

// BuildFence puts a fence in a cloud of points.
func BuildFence(f *Fence, x, y []float32) {
	need(y, len(x))
	for i := range lanes(len(f.TowardX)) {
		furthest, cornerX, cornerY := float32(-Miss), float32(0), float32(0)
		for k := range x {
			along := f.TowardX[i]*x[k] + f.TowardY[i]*y[k]
			cornerX, cornerY, furthest = choose(along > furthest, x[k], cornerX), choose(along > furthest, y[k], cornerY), max(along, furthest)
		}
		f.X[i], f.Y[i] = cornerX, cornerY
	}
	for i := range lanes(len(f.TowardX)) {
		before := choose(int32(i) == 0, uint32(len(f.TowardX)), uint32(i)) - 1
		dx, dy := f.X[i]-lookUp(f.X, before), f.Y[i]-lookUp(f.Y, before)
		length := abs(dx) + abs(dy)
		slack := 1e-4 * length * (length + abs(f.X[i]) + abs(f.Y[i]))
		f.PerX[i], f.PerY[i], f.Constant[i] = -dy, dx, dy*f.X[i]-dx*f.Y[i]-slack
	}
}

// PackUnfenced packs the points that are not clearly within a fence, as words that sort as their coordinates do.
func PackUnfenced(keyX, keyY []uint32, x, y []float32, f *Fence) (n int) {
	need(f.PerY, len(f.PerX))
	need(f.Constant, len(f.PerX))
	for i := range lanes(len(x)) {
		least := float32(0)
		for k := range f.PerX {
			least = min(f.PerX[k]*x[i]+f.PerY[k]*y[i]+f.Constant[k], least)
		}
		if least < 0 {
			keyX[n], keyY[n] = sortKey(x[i]), sortKey(y[i])
			n++
		}
	}
	return n
}

func sortKey(x float32) uint32 {
	word := bits(x + 0) // which makes −0 into 0
	return word ^ (uint32(int32(word)>>31) | 1<<31)
}
