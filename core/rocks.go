package core

import "github.com/clast-rocks/clast/internal/simd"

// Steps per unit to which a rock's parameters are rounded when they are drawn. A table that prints
// these digits holds the whole truth about its rocks.
const (
	LengthSteps   = 10000 // positions and sizes
	HeadingSteps  = 100
	ExponentSteps = 1000
	BurialSteps   = 10000
)

// Rocks is a batch of rocks of one group, shape and lithology, as a structure of arrays: rock i is
// element i of every slice. Ids ascend.
type Rocks struct {
	Group     int
	Shape     Shape
	Lithology Lithology

	// Placing fills these.
	ID                    []uint32
	X, Y                  []float64 // the middle of the body's box
	Length, Width, Height []float32
	Heading               []float32 // of the long axis
	Burial                []float32 // in half heights
	BodySeed              []uint32
	Exponent              []float32
	Planes                []uint32 // the number of clipping planes

	// Seating fills these.
	Z             []float64
	BedZ          []float64 // the mean bed under the footprint
	SlopeX        []float32 // the bed plane's rise per metre east
	SlopeY        []float32 // and north
	ExposedHeight []float32
	ScourDepth    []float32
}

// Len is the number of rocks.
func (r *Rocks) Len() int { return len(r.ID) }

// Resize gives every column the length n. Rocks that it adds hold leftover values.
func (r *Rocks) Resize(n int) {
	for _, column := range r.words() {
		*column = simd.Resize(*column, n)
	}
	for _, column := range r.singles() {
		*column = simd.Resize(*column, n)
	}
	for _, column := range r.doubles() {
		*column = simd.Resize(*column, n)
	}
}

// Select makes r the rocks of from that have the given indices.
func (r *Rocks) Select(from *Rocks, indices []int) {
	r.Group, r.Shape, r.Lithology = from.Group, from.Shape, from.Lithology
	r.Resize(len(indices))
	gather(r.words(), from.words(), indices)
	gather(r.singles(), from.singles(), indices)
	gather(r.doubles(), from.doubles(), indices)
}

func gather[T uint32 | float32 | float64](to, from []*[]T, indices []int) {
	for c := range to {
		dst, src := *to[c], *from[c]
		for i, index := range indices {
			dst[i] = src[index]
		}
	}
}

func (r *Rocks) words() []*[]uint32 { return []*[]uint32{&r.ID, &r.BodySeed, &r.Planes} }

func (r *Rocks) singles() []*[]float32 {
	return []*[]float32{
		&r.Length, &r.Width, &r.Height, &r.Heading, &r.Burial, &r.Exponent,
		&r.SlopeX, &r.SlopeY, &r.ExposedHeight, &r.ScourDepth,
	}
}

func (r *Rocks) doubles() []*[]float64 { return []*[]float64{&r.X, &r.Y, &r.Z, &r.BedZ} }
