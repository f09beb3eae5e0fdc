package core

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
