package kernels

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
			furthest = max((x-side.X)*side.DY-(y-side.Y)*side.DX, furthest)
		}
		outside = furthest
	}
	distance := float32(0)
	if outside > 0 {
		nearest := float32(Miss)
		for _, side := range o.Sides {
			dx, dy := x-side.X, y-side.Y
			t := clamp((dx*side.DX+dy*side.DY)*side.PerSquare, 0, 1)
			offX, offY := dx-t*side.DX, dy-t*side.DY
			nearest = min(offX*offX+offY*offY, nearest)
		}
		distance = sqrt(nearest)
	}
	return distance
}

// leastDistanceTo is a quick bound, which stays under distanceTo however both are rounded.
func (o *Outline) leastDistanceTo(x, y float32) float32 {
	return max(0.9999*sqrt(x*x+y*y)-1.0001*o.Radius, 0)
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
func bell(t float32) float32 { return smoothstep(max(1-t, 0)) }

// RaiseToBell raises each value to the bell's where that is higher. Points that an earlier bell has
// raised well past this one cost little, so the highest should come first.
func RaiseToBell(layer []float32, at *Offsets, o *Outline, b *Bell) {
	need(layer, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	cols, perWidth, ceiling := int32(len(at.ColX)), 0.9999/b.Width, 1.0001*b.Height
	for row, rowX := range at.RowX {
		first := row * at.Stride
		for i := range lanes(len(at.ColX)) {
			x, y, z := at.ColX[i]+rowX-b.X, at.ColY[i]+at.RowY[row]-b.Y, layer[first+i]
			if least := o.leastDistanceTo(x, y); ceiling*bell(least*perWidth) > z && int32(i) < cols {
				layer[first+i] = max(z, b.Height*bell(o.distanceTo(x, y, least)/b.Width))
			}
		}
	}
}

// LimitSlope holds the size of each change to a slope times its distance from an outline.
func LimitSlope(change []float32, at *Offsets, o *Outline, slope float32) {
	need(change, (len(at.RowX)-1)*at.Stride+padded(len(at.ColX)))
	need(at.RowY, len(at.RowX))
	cols := int32(len(at.ColX))
	for row, rowX := range at.RowX {
		first := row * at.Stride
		for i := range lanes(len(at.ColX)) {
			x, y, z := at.ColX[i]+rowX, at.ColY[i]+at.RowY[row], change[first+i]
			if least := o.leastDistanceTo(x, y); least*slope < abs(z) && int32(i) < cols {
				limit := o.distanceTo(x, y, least) * slope
				change[first+i] = clamp(z, -limit, limit)
			}
		}
	}
}

// ChangeBed adds to the heights that have data. Where there is no change, it keeps even the sign of a zero.
func ChangeBed(bed, change []float32) {
	for i := range lanes(len(bed)) {
		if z := bed[i]; change[i] != 0 && isNumber(z) {
			bed[i] = z + change[i]
		}
	}
}
