package core

// Rocks is a batch of rocks that share a group, shape, lithology, label and material, and that are all
// piled or all seated. It is a structure of arrays: rock i is element i of every slice. Ids ascend.
type Rocks struct {
	Group     int
	Shape     Shape
	Lithology Lithology
	Label     string
	Material  Material // the lithology's, with the scene's overrides
	Piled     bool     // they rest on other rocks, turned any way, and are not seated on the bed
	// FirstFormat says that they come from a rocks.csv of format 1, where small rocks have coarser bodies than a tolerance_m of auto gives.
	FirstFormat bool

	// Placing fills these.
	ID                    []uint32
	X, Y                  []float64 // the middle of the body's box
	Length, Width, Height []float32
	Heading               []float32 // of the long axis
	Burial                []float32 // in half heights
	// TiltAlong and TiltAcross are the degrees by which a seated rock dips from the bed toward its heading,
	// and toward the left of that. The whole tilt is the length of that vector.
	TiltAlong, TiltAcross []float32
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

	// QX, QY, QZ and QW are the unit quaternion that turns the body's axes to east, north and up. Every
	// rock that a field lists has one, with QW ≥ 0.
	QX, QY, QZ, QW []float32
	// Volume is that of the whole body's mesh. It is empty unless it was asked for.
	Volume []float32
}

// Len is the number of rocks.
func (r *Rocks) Len() int { return len(r.ID) }
