// Code generated from gen/kernels/sprite.go. DO NOT EDIT.

package simd

// Hits are the places at which a sprite's rays meet its stone.
type Hits struct {
	Rows           []HitRow
	Front, Back    []float32 // how far each pixel's ray goes from the front, and from behind
	Col, Direction Vec       // the step from one ray to the next, and along a ray
	SinPitch       float32
}

// HitRow is the run of one row's rays that hit.
type HitRow struct {
	Start  Vec     // of the ray of column 0
	Middle float32 // the height at which the rays start
	Min    int32   // the run's first column
	// From is the run's first pixel, and To its first point.
	From, To, Count int
}

// HeightSteps is the number of units of height to a pixel.
const HeightSteps = 16

// ReadHits gives each pixel that hits its heights, as in Blit.Heights, and lists the points of the surface.
func ReadHits(heights []int32, points *Vecs, h *Hits, pixels, end int) {
	need(heights, pixels)
	need(h.Front, pixels)
	need(h.Back, pixels)
	need(points.X, end)
	need(points.Y, end)
	need(points.Z, end)
	if builtForX86 && active == useAVX2 {
		readHitsAVX2(heights, points, h, pixels, end)
	} else if builtForX86 && active == useAVX512 {
		readHitsAVX512(heights, points, h, pixels, end)
	} else if builtForArm && active == useNEON {
		readHitsNEON(heights, points, h, pixels, end)
	} else {
		readHitsGeneric(heights, points, h, pixels, end)
	}
}

//go:noescape
func readHitsAVX2(heights []int32, points *Vecs, h *Hits, pixels, end int)

//go:noescape
func readHitsAVX512(heights []int32, points *Vecs, h *Hits, pixels, end int)

//go:noescape
func readHitsNEON(heights []int32, points *Vecs, h *Hits, pixels, end int)

func readHitsGeneric(heights []int32, points *Vecs, h *Hits, pixels, end int) {
	need(heights, pixels)
	need(h.Front, pixels)
	need(h.Back, pixels)
	need(points.X, end)
	need(points.Y, end)
	need(points.Z, end)
	for _, row := range h.Rows {
		for i := range lanes(row.Count) {
			front, x := h.Front[i+row.From], float32(int32(i)+row.Min)
			hits := int32(i) < int32(row.Count)
			entry := row.Middle - float32(choose(hits, front, 0)*h.SinPitch)
			exit := minFloat(entry, row.Middle+float32(choose(hits, h.Back[i+row.From], 0)*h.SinPitch)) // a grazing ray may miss from behind
			heights[i+row.From] = choose(hits, max(int32(float32(entry*HeightSteps)), 0)<<16|max(int32(float32(exit*HeightSteps)), 0), 0)
			points.X[i+row.To] = row.Start.X + float32(h.Col.X*x) + float32(h.Direction.X*front)
			points.Y[i+row.To] = row.Start.Y + float32(h.Col.Y*x) + float32(h.Direction.Y*front)
			points.Z[i+row.To] = row.Start.Z + float32(h.Col.Z*x) + float32(h.Direction.Z*front)
		}
	}
}
