package core

// Rocks is a batch of rocks that share a group, shape, lithology, label and material. It is a structure
// of arrays: rock i is element i of every slice. Ids ascend.
type Rocks struct {
	Group     int
	Shape     Shape
	Lithology Lithology
	Label     string
	Material  Material // the lithology's, with the scene's overrides

	// Placing fills these.
	ID                    []uint32
	X, Y                  []float64 // the middle of the body's box
	Length, Width, Height []float32
	Heading               []float32 // of the long axis
	Burial                []float32 // in half heights
	BodySeed              []uint32
	Exponent              []float32
	PlaneCount            []uint32 // of the planes that clip the body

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
