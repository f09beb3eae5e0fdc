// Code generated from gen/kernels/seat.go. DO NOT EDIT.

package simd

// FootprintPoints stretches points of the unit disc over the ellipse of a rock's length and width.
func FootprintPoints(dx, dy, along, across []float32, length, width, heading float32) {
	needLanes(along, len(along))
	needLanes(across, len(along))
	needLanes(dx, len(along))
	needLanes(dy, len(along))
	if builtForX86 && active == useAVX2 {
		footprintPointsAVX2(dx, dy, along, across, length, width, heading)
	} else if builtForX86 && active == useAVX512 {
		footprintPointsAVX512(dx, dy, along, across, length, width, heading)
	} else if builtForArm && active == useNEON {
		footprintPointsNEON(dx, dy, along, across, length, width, heading)
	} else {
		footprintPointsGeneric(dx, dy, along, across, length, width, heading)
	}
}

//go:noescape
func footprintPointsAVX2(dx, dy, along, across []float32, length, width, heading float32)

//go:noescape
func footprintPointsAVX512(dx, dy, along, across []float32, length, width, heading float32)

//go:noescape
func footprintPointsNEON(dx, dy, along, across []float32, length, width, heading float32)

func footprintPointsGeneric(dx, dy, along, across []float32, length, width, heading float32) {
	sin, cos := sincosTurns(float32(heading * (1.0 / 360)))
	for i := range lanes(len(along)) {
		a, b := float32(along[i]*(float32(0.5*length))), float32(across[i]*(float32(0.5*width)))
		dx[i], dy[i] = float32(a*sin)-float32(b*cos), float32(a*cos)+float32(b*sin)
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
	needLanes(s.Heading, len(s.Length))
	needLanes(s.Length, len(s.Length))
	needLanes(s.Width, len(s.Length))
	needLanes(s.Height, len(s.Length))
	needLanes(s.SlopeX, len(s.Length))
	needLanes(s.SlopeY, len(s.Length))
	needLanes(s.Poses.X.X, len(s.Length))
	needLanes(s.Poses.X.Y, len(s.Length))
	needLanes(s.Poses.X.Z, len(s.Length))
	needLanes(s.Poses.Y.X, len(s.Length))
	needLanes(s.Poses.Y.Y, len(s.Length))
	needLanes(s.Poses.Y.Z, len(s.Length))
	needLanes(s.Poses.Z.X, len(s.Length))
	needLanes(s.Poses.Z.Y, len(s.Length))
	needLanes(s.Poses.Z.Z, len(s.Length))
	needLanes(s.Burial, len(s.Length))
	needLanes(s.Rise, len(s.Length))
	needLanes(s.Exposed, len(s.Length))
	if builtForX86 && active == useAVX2 {
		seatAVX2(s, lean)
	} else if builtForX86 && active == useAVX512 {
		seatAVX512(s, lean)
	} else if builtForArm && active == useNEON {
		seatNEON(s, lean)
	} else {
		seatGeneric(s, lean)
	}
}

//go:noescape
func seatAVX2(s *Seats, lean float32)

//go:noescape
func seatAVX512(s *Seats, lean float32)

//go:noescape
func seatNEON(s *Seats, lean float32)

func seatGeneric(s *Seats, lean float32) {
	for i := range lanes(len(s.Length)) {
		sin, cos := sincosTurns(float32(s.Heading[i] * (1.0 / 360)))
		length, width, height := float32(0.5*s.Length[i]), float32(0.5*s.Width[i]), float32(0.5*s.Height[i])
		slopeAlong, slopeAcross := float32(s.SlopeX[i]*sin)+float32(s.SlopeY[i]*cos), float32(s.SlopeY[i]*sin)-float32(s.SlopeX[i]*cos)

		up, along := Vec{float32(-lean * s.SlopeX[i]), float32(-lean * s.SlopeY[i]), 1}, Vec{sin, cos, float32(lean * slopeAlong)}
		secant := sqrt(up.Dot(up))
		z, x := up.Scale(float32(1/secant)), along.Scale(float32(1/sqrt(along.Dot(along))))
		s.Poses.X.Set(i, x.Scale(length))
		s.Poses.Y.Set(i, z.Cross(x).Scale(width))
		s.Poses.Z.Set(i, z.Scale(height))

		drop := float32((1 - lean) * hexagonReach(float32(slopeAlong*length), float32(slopeAcross*width)))
		s.Rise[i] = float32(float32((1-s.Burial[i])*height)*secant) - drop
		s.Exposed[i] = maxFloat(float32((2-s.Burial[i])*height)-drop, 0)
	}
}

// Reach bounds how far each posed rock extends from its centre along the horizontal direction
// (x, y), in units of that direction's inverse length. A body lies between its ellipsoid and its
// box, and by Hölder's inequality no further toward the box than 1 − 2/exponent of the way. With
// boxy 1 instead of 0 it is taken to fill the box.
func Reach(dst, exponent []float32, s *Poses, x, y, boxy float32) {
	needLanes(s.X.X, len(dst))
	needLanes(s.X.Y, len(dst))
	needLanes(s.Y.X, len(dst))
	needLanes(s.Y.Y, len(dst))
	needLanes(s.Z.X, len(dst))
	needLanes(s.Z.Y, len(dst))
	needLanes(exponent, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		reachAVX2(dst, exponent, s, x, y, boxy)
	} else if builtForX86 && active == useAVX512 {
		reachAVX512(dst, exponent, s, x, y, boxy)
	} else if builtForArm && active == useNEON {
		reachNEON(dst, exponent, s, x, y, boxy)
	} else {
		reachGeneric(dst, exponent, s, x, y, boxy)
	}
}

//go:noescape
func reachAVX2(dst, exponent []float32, s *Poses, x, y, boxy float32)

//go:noescape
func reachAVX512(dst, exponent []float32, s *Poses, x, y, boxy float32)

//go:noescape
func reachNEON(dst, exponent []float32, s *Poses, x, y, boxy float32)

func reachGeneric(dst, exponent []float32, s *Poses, x, y, boxy float32) {
	for i := range lanes(len(dst)) {
		axes := Vec{float32(s.X.X[i]*x) + float32(s.X.Y[i]*y), float32(s.Y.X[i]*x) + float32(s.Y.Y[i]*y), float32(s.Z.X[i]*x) + float32(s.Z.Y[i]*y)}
		bounds := Range{sqrt(axes.Dot(axes)), abs(axes.X) + abs(axes.Y) + abs(axes.Z)}
		dst[i] = float32(bounds.at(maxFloat(1-float32(2/exponent[i]), boxy)) * 1.0001)
	}
}

// Radius bounds how far each body extends from its centre in any direction. By Hölder's inequality, a
// superellipsoid of exponent p reaches the 2p/(p − 2)-norm of its half axes. boxy is as for Reach.
func Radius(dst []float32, r *Forms, boxy float32) {
	needLanes(r.Length, len(dst))
	needLanes(r.Width, len(dst))
	needLanes(r.Height, len(dst))
	needLanes(r.Exponent, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		radiusAVX2(dst, r, boxy)
	} else if builtForX86 && active == useAVX512 {
		radiusAVX512(dst, r, boxy)
	} else if builtForArm && active == useNEON {
		radiusNEON(dst, r, boxy)
	} else {
		radiusGeneric(dst, r, boxy)
	}
}

//go:noescape
func radiusAVX2(dst []float32, r *Forms, boxy float32)

//go:noescape
func radiusAVX512(dst []float32, r *Forms, boxy float32)

//go:noescape
func radiusNEON(dst []float32, r *Forms, boxy float32)

func radiusGeneric(dst []float32, r *Forms, boxy float32) {
	for i := range lanes(len(dst)) {
		longest := maxFloat(maxFloat(r.Length[i], r.Width[i]), r.Height[i])
		perNorm := float32(0.5 * maxFloat(maxFloat(1-float32(2/r.Exponent[i]), boxy), 0.02))
		norm, perLongest := float32(1/perNorm), float32(1/longest)
		sum := pow(float32(r.Length[i]*perLongest), norm) + pow(float32(r.Width[i]*perLongest), norm) + pow(float32(r.Height[i]*perLongest), norm)
		dst[i] = float32(float32(longest*pow(sum, perNorm)) * 0.5001)
	}
}
