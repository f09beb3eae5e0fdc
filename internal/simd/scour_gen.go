// Code generated from gen/kernels/scour.go. DO NOT EDIT.

package simd

// Side is an edge of a convex outline, which runs anticlockwise.
type Side struct {
	X, Y, DX, DY float32
	PerSquare    float32 // 1 / (DX² + DY²)
}

// Outline is a convex polygon, measured from its rock's centre.
type Outline struct {
	Sides  []Side
	Radius float32 // of a circle round it
}

// distanceTo is zero inside the outline. least is leastDistanceTo.
func (o *Outline) distanceTo(x, y, least float32) float32 {
	outside := least
	if least == 0 {
		furthest := float32(0)
		for _, side := range o.Sides {
			furthest = maxFloat(float32((x-side.X)*side.DY)-float32((y-side.Y)*side.DX), furthest)
		}
		outside = furthest
	}
	distance := float32(0)
	if outside > 0 {
		nearest := float32(Miss)
		for _, side := range o.Sides {
			dx, dy := x-side.X, y-side.Y
			t := clamp(float32((float32(dx*side.DX)+float32(dy*side.DY))*side.PerSquare), 0, 1)
			offX, offY := dx-float32(t*side.DX), dy-float32(t*side.DY)
			nearest = minFloat(float32(offX*offX)+float32(offY*offY), nearest)
		}
		distance = sqrt(nearest)
	}
	return distance
}

// leastDistanceTo is a quick bound, which stays under distanceTo however both are rounded.
func (o *Outline) leastDistanceTo(x, y float32) float32 {
	return maxFloat(float32(0.9999*sqrt(float32(x*x)+float32(y*y)))-float32(1.0001*o.Radius), 0)
}

// Offsets are rows of points, measured from a rock's centre. Point i of row k is at (ColX[i] + RowX[k],
// ColY[i] + RowY[k]), and its value is element k·Stride + i of a layer. Kernels change no other element.
type Offsets struct {
	ColX, ColY, RowX, RowY []float32
	Stride                 int
}

// Bell is a pit or a mound. It has its whole height over an outline that has been moved to (X, Y), and
// none a width away from that.
type Bell struct{ X, Y, Height, Width float32 }

// bell falls smoothly from 1 at 0 to 0 at 1.
func bell(t float32) float32 { return smoothstep(maxFloat(1-t, 0)) }

// RaiseToBell raises each value to the bell's where that is higher. Points that an earlier bell has
// raised well past this one cost little, so the highest should come first.
func RaiseToBell(layer []float32, at *Offsets, o *Outline, b *Bell) {
	need(layer, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	needLanes(at.ColX, len(at.ColX))
	needLanes(at.ColY, len(at.ColX))
	if builtForX86 && active == useAVX2 {
		raiseToBellAVX2(layer, at, o, b)
	} else if builtForX86 && active == useAVX512 {
		raiseToBellAVX512(layer, at, o, b)
	} else if builtForArm && active == useNEON {
		raiseToBellNEON(layer, at, o, b)
	} else {
		raiseToBellGeneric(layer, at, o, b)
	}
}

//go:noescape
func raiseToBellAVX2(layer []float32, at *Offsets, o *Outline, b *Bell)

//go:noescape
func raiseToBellAVX512(layer []float32, at *Offsets, o *Outline, b *Bell)

//go:noescape
func raiseToBellNEON(layer []float32, at *Offsets, o *Outline, b *Bell)

func raiseToBellGeneric(layer []float32, at *Offsets, o *Outline, b *Bell) {
	need(layer, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	cols, perWidth, ceiling := int32(len(at.ColX)), float32(0.9999/b.Width), float32(1.0001*b.Height)
	for row, rowX := range at.RowX {
		first := row * at.Stride
		for i := range lanes(len(at.ColX)) {
			x, y, z := at.ColX[i]+rowX-b.X, at.ColY[i]+at.RowY[row]-b.Y, layer[first+i]
			if least := o.leastDistanceTo(x, y); float32(ceiling*bell(float32(least*perWidth))) > z && int32(i) < cols {
				layer[first+i] = maxFloat(z, float32(b.Height*bell(float32(o.distanceTo(x, y, least)/b.Width))))
			}
		}
	}
}

// LimitSlope holds the size of each change to a slope times its distance from an outline.
func LimitSlope(change []float32, at *Offsets, o *Outline, slope float32) {
	need(change, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	needLanes(at.ColX, len(at.ColX))
	needLanes(at.ColY, len(at.ColX))
	if builtForX86 && active == useAVX2 {
		limitSlopeAVX2(change, at, o, slope)
	} else if builtForX86 && active == useAVX512 {
		limitSlopeAVX512(change, at, o, slope)
	} else if builtForArm && active == useNEON {
		limitSlopeNEON(change, at, o, slope)
	} else {
		limitSlopeGeneric(change, at, o, slope)
	}
}

//go:noescape
func limitSlopeAVX2(change []float32, at *Offsets, o *Outline, slope float32)

//go:noescape
func limitSlopeAVX512(change []float32, at *Offsets, o *Outline, slope float32)

//go:noescape
func limitSlopeNEON(change []float32, at *Offsets, o *Outline, slope float32)

func limitSlopeGeneric(change []float32, at *Offsets, o *Outline, slope float32) {
	need(change, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	cols := int32(len(at.ColX))
	for row, rowX := range at.RowX {
		first := row * at.Stride
		for i := range lanes(len(at.ColX)) {
			x, y, z := at.ColX[i]+rowX, at.ColY[i]+at.RowY[row], change[first+i]
			if least := o.leastDistanceTo(x, y); float32(least*slope) < abs(z) && int32(i) < cols {
				limit := float32(o.distanceTo(x, y, least) * slope)
				change[first+i] = clamp(z, -limit, limit)
			}
		}
	}
}

// ChangeBed adds to the heights that have data. Where there is no change, it keeps even the sign of a zero.
func ChangeBed(bed, change []float32) {
	needLanes(bed, len(bed))
	needLanes(change, len(bed))
	if builtForX86 && active == useAVX2 {
		changeBedAVX2(bed, change)
	} else if builtForX86 && active == useAVX512 {
		changeBedAVX512(bed, change)
	} else if builtForArm && active == useNEON {
		changeBedNEON(bed, change)
	} else {
		changeBedGeneric(bed, change)
	}
}

//go:noescape
func changeBedAVX2(bed, change []float32)

//go:noescape
func changeBedAVX512(bed, change []float32)

//go:noescape
func changeBedNEON(bed, change []float32)

func changeBedGeneric(bed, change []float32) {
	for i := range lanes(len(bed)) {
		if z := bed[i]; change[i] != 0 && isNumber(z) {
			bed[i] = z + change[i]
		}
	}
}
