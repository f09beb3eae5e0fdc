// Code generated from gen/kernels/outline.go. DO NOT EDIT.

package simd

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
	needLanes(f.TowardX, len(f.TowardX))
	needLanes(f.TowardY, len(f.TowardX))
	needLanes(f.X, len(f.TowardX))
	needLanes(f.Y, len(f.TowardX))
	need(f.X, ShortTable)
	need(f.Y, ShortTable)
	needLanes(f.PerX, len(f.TowardX))
	needLanes(f.PerY, len(f.TowardX))
	needLanes(f.Constant, len(f.TowardX))
	if builtForX86 && active == useAVX2 {
		buildFenceAVX2(f, x, y)
	} else if builtForX86 && active == useAVX512 {
		buildFenceAVX512(f, x, y)
	} else if builtForArm && active == useNEON {
		buildFenceNEON(f, x, y)
	} else {
		buildFenceGeneric(f, x, y)
	}
}

//go:noescape
func buildFenceAVX2(f *Fence, x, y []float32)

//go:noescape
func buildFenceAVX512(f *Fence, x, y []float32)

//go:noescape
func buildFenceNEON(f *Fence, x, y []float32)

func buildFenceGeneric(f *Fence, x, y []float32) {
	need(y, len(x))
	for i := range lanes(len(f.TowardX)) {
		furthest, cornerX, cornerY := float32(-Miss), float32(0), float32(0)
		for k := range x {
			along := float32(f.TowardX[i]*x[k]) + float32(f.TowardY[i]*y[k])
			cornerX, cornerY, furthest = choose(along > furthest, x[k], cornerX), choose(along > furthest, y[k], cornerY), maxFloat(along, furthest)
		}
		f.X[i], f.Y[i] = cornerX, cornerY
	}
	for i := range lanes(len(f.TowardX)) {
		before := choose(int32(i) == 0, uint32(len(f.TowardX)), uint32(i)) - 1
		dx, dy := f.X[i]-lookUp(f.X, before), f.Y[i]-lookUp(f.Y, before)
		length := abs(dx) + abs(dy)
		slack := float32(float32(1e-4*length) * (length + abs(f.X[i]) + abs(f.Y[i])))
		f.PerX[i], f.PerY[i], f.Constant[i] = -dy, dx, float32(dy*f.X[i])-float32(dx*f.Y[i])-slack
	}
}

// PackUnfenced packs the points that are not clearly within a fence, as words that sort as their coordinates do.
func PackUnfenced(keyX, keyY []uint32, x, y []float32, f *Fence) (n int) {
	need(f.PerY, len(f.PerX))
	need(f.Constant, len(f.PerX))
	needLanes(x, len(x))
	needLanes(y, len(x))
	needLanes(keyX, len(x))
	needLanes(keyY, len(x))
	if builtForX86 && active == useAVX2 {
		return packUnfencedAVX2(keyX, keyY, x, y, f)
	} else if builtForX86 && active == useAVX512 {
		return packUnfencedAVX512(keyX, keyY, x, y, f)
	} else if builtForArm && active == useNEON {
		return packUnfencedNEON(keyX, keyY, x, y, f)
	} else {
		return packUnfencedGeneric(keyX, keyY, x, y, f)
	}
}

//go:noescape
func packUnfencedAVX2(keyX, keyY []uint32, x, y []float32, f *Fence) (n int)

//go:noescape
func packUnfencedAVX512(keyX, keyY []uint32, x, y []float32, f *Fence) (n int)

//go:noescape
func packUnfencedNEON(keyX, keyY []uint32, x, y []float32, f *Fence) (n int)

func packUnfencedGeneric(keyX, keyY []uint32, x, y []float32, f *Fence) (n int) {
	need(f.PerY, len(f.PerX))
	need(f.Constant, len(f.PerX))
	for i := range lanes(len(x)) {
		least := float32(0)
		for k := range f.PerX {
			least = minFloat(float32(f.PerX[k]*x[i])+float32(f.PerY[k]*y[i])+f.Constant[k], least)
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
