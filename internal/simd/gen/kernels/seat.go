package kernels

// FootprintPoints stretches points of the unit disc over the ellipse of a rock's length and width.
func FootprintPoints(dx, dy, along, across []float32, length, width, heading float32) {
	sin, cos := sincosTurns(heading * (1.0 / 360))
	for i := range lanes(len(along)) {
		a, b := along[i]*(0.5*length), across[i]*(0.5*width)
		dx[i], dy[i] = a*sin-b*cos, a*cos+b*sin
	}
}

// Seats are the columns of a batch of rocks that seating reads and writes.
type Seats struct {
	Length, Width, Height, Heading, Burial []float32
	SlopeX, SlopeY                         []float32

	Poses   Poses
	Rise    []float32 // of the centre above the bed plane
	Exposed []float32
}

// Seat leans each rock with its bed plane, keeping the heading that it has when seen from above.
// With lean 0 instead of 1, the rocks are columns that stand upright on the plane's lowest point.
func Seat(s *Seats, lean float32) {
	for i := range lanes(len(s.Length)) {
		sin, cos := sincosTurns(s.Heading[i] * (1.0 / 360))
		length, width, height := 0.5*s.Length[i], 0.5*s.Width[i], 0.5*s.Height[i]
		slopeAlong, slopeAcross := s.SlopeX[i]*sin+s.SlopeY[i]*cos, s.SlopeY[i]*sin-s.SlopeX[i]*cos

		up, along := Vec{-lean * s.SlopeX[i], -lean * s.SlopeY[i], 1}, Vec{sin, cos, lean * slopeAlong}
		secant := sqrt(up.Dot(up))
		z, x := up.Scale(1/secant), along.Scale(1/sqrt(along.Dot(along)))
		s.Poses.X.Set(i, x.Scale(length))
		s.Poses.Y.Set(i, z.Cross(x).Scale(width))
		s.Poses.Z.Set(i, z.Scale(height))

		drop := (1 - lean) * hexagonReach(slopeAlong*length, slopeAcross*width)
		s.Rise[i] = (1-s.Burial[i])*height*secant - drop
		s.Exposed[i] = max((2-s.Burial[i])*height-drop, 0)
	}
}

// Reach bounds how far each posed rock extends from its centre along the horizontal direction
// (x, y), in units of that direction's inverse length. A body lies between its ellipsoid and its
// box, and by Hölder's inequality no further toward the box than 1 − 2/exponent of the way. With
// boxy 1 instead of 0 it is taken to fill the box.
func Reach(dst, exponent []float32, s *Poses, x, y, boxy float32) {
	for i := range lanes(len(dst)) {
		axes := Vec{s.X.X[i]*x + s.X.Y[i]*y, s.Y.X[i]*x + s.Y.Y[i]*y, s.Z.X[i]*x + s.Z.Y[i]*y}
		bounds := Range{sqrt(axes.Dot(axes)), abs(axes.X) + abs(axes.Y) + abs(axes.Z)}
		dst[i] = bounds.at(max(1-2/exponent[i], boxy)) * 1.0001
	}
}

// Radius bounds how far each body extends from its centre in any direction. By Hölder's inequality, a
// superellipsoid of exponent p reaches the 2p/(p − 2)-norm of its half axes. boxy is as for Reach.
func Radius(dst []float32, r *Forms, boxy float32) {
	for i := range lanes(len(dst)) {
		longest := max(max(r.Length[i], r.Width[i]), r.Height[i])
		perNorm := 0.5 * max(max(1-2/r.Exponent[i], boxy), 0.02)
		norm, perLongest := 1/perNorm, 1/longest
		sum := pow(r.Length[i]*perLongest, norm) + pow(r.Width[i]*perLongest, norm) + pow(r.Height[i]*perLongest, norm)
		dst[i] = longest * pow(sum, perNorm) * 0.5001
	}
}
