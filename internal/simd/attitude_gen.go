// Code generated from gen/kernels/attitude.go. DO NOT EDIT.

package simd

// Quaternions is a list of turns, as a structure of arrays.
type Quaternions struct{ X, Y, Z, W []float32 }

// PoseQuaternions gives the unit quaternion of each pose, with W ≥ 0, rounded to steps per unit. It
// starts from the largest component, and so is as exact at half a turn as anywhere: Shepperd (1978),
// "Quaternion from rotation matrix".
func PoseQuaternions(dst *Quaternions, poses *Poses, steps float32) {
	needLanes(poses.X.X, len(dst.W))
	needLanes(poses.X.Y, len(dst.W))
	needLanes(poses.X.Z, len(dst.W))
	needLanes(poses.Y.X, len(dst.W))
	needLanes(poses.Y.Y, len(dst.W))
	needLanes(poses.Y.Z, len(dst.W))
	needLanes(poses.Z.X, len(dst.W))
	needLanes(poses.Z.Y, len(dst.W))
	needLanes(poses.Z.Z, len(dst.W))
	needLanes(dst.X, len(dst.W))
	needLanes(dst.Y, len(dst.W))
	needLanes(dst.Z, len(dst.W))
	needLanes(dst.W, len(dst.W))
	if builtForX86 && active == useAVX2 {
		poseQuaternionsAVX2(dst, poses, steps)
	} else if builtForX86 && active == useAVX512 {
		poseQuaternionsAVX512(dst, poses, steps)
	} else if builtForArm && active == useNEON {
		poseQuaternionsNEON(dst, poses, steps)
	} else {
		poseQuaternionsGeneric(dst, poses, steps)
	}
}

//go:noescape
func poseQuaternionsAVX2(dst *Quaternions, poses *Poses, steps float32)

//go:noescape
func poseQuaternionsAVX512(dst *Quaternions, poses *Poses, steps float32)

//go:noescape
func poseQuaternionsNEON(dst *Quaternions, poses *Poses, steps float32)

func poseQuaternionsGeneric(dst *Quaternions, poses *Poses, steps float32) {
	for i := range lanes(len(dst.W)) {
		x, y, z := poses.X.At(i).unit(), poses.Y.At(i).unit(), poses.Z.At(i).unit()
		// Each of these is four times the product of two components.
		ww, xx, yy, zz := 1+x.X+y.Y+z.Z, 1+x.X-y.Y-z.Z, 1-x.X+y.Y-z.Z, 1-x.X-y.Y+z.Z
		wx, wy, wz, xy, xz, yz := y.Z-z.Y, z.X-x.Z, x.Y-y.X, x.Y+y.X, z.X+x.Z, y.Z+z.Y
		largest := maxFloat(maxFloat(ww, xx), maxFloat(yy, zz))
		axis := chooseVec(ww == largest, Vec{wx, wy, wz}, chooseVec(xx == largest, Vec{xx, xy, xz}, chooseVec(yy == largest, Vec{xy, yy, yz}, Vec{xz, yz, zz})))
		w := choose(ww == largest, ww, choose(xx == largest, wx, choose(yy == largest, wy, wz)))
		k := timesSignOf(float32(1/sqrt(axis.Dot(axis)+float32(w*w))), w)
		dst.X[i], dst.Y[i], dst.Z[i], dst.W[i] = quantise(float32(k*axis.X), steps), quantise(float32(k*axis.Y), steps), quantise(float32(k*axis.Z), steps), quantise(float32(k*w), steps)
	}
}

func (v Vec) unit() Vec { return v.Scale(float32(1 / v.Length())) }

// Headings gives the degrees clockwise from north of each direction, from 0 up to 360, rounded to
// steps per degree. The zero vector has the heading 0.
func Headings(dst, east, north []float32, steps float32) {
	needLanes(east, len(dst))
	needLanes(north, len(dst))
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		headingsAVX2(dst, east, north, steps)
	} else if builtForX86 && active == useAVX512 {
		headingsAVX512(dst, east, north, steps)
	} else if builtForArm && active == useNEON {
		headingsNEON(dst, east, north, steps)
	} else {
		headingsGeneric(dst, east, north, steps)
	}
}

//go:noescape
func headingsAVX2(dst, east, north []float32, steps float32)

//go:noescape
func headingsAVX512(dst, east, north []float32, steps float32)

//go:noescape
func headingsNEON(dst, east, north []float32, steps float32)

func headingsGeneric(dst, east, north []float32, steps float32) {
	for i := range lanes(len(dst)) {
		x, y := abs(east[i]), abs(north[i])
		angle := arctanDegrees(float32(minFloat(x, y) / maxFloat(maxFloat(x, y), 1e-30)))
		angle = choose(x > y, 90-angle, angle)
		angle = choose(north[i] < 0, 180-angle, angle)
		angle = quantise(choose(east[i] < 0, 360-angle, angle), steps)
		dst[i] = choose(angle < 360, angle, 0)
	}
}

// arctanDegrees takes a tangent from 0 to 1. It sums Taylor's series about 0° or 45°, whichever is nearer.
func arctanDegrees(tangent float32) float32 {
	const halfway = 0.41421356 // tan 22.5°
	t := choose(tangent > halfway, float32((tangent-1)/(tangent+1)), tangent)
	s := float32(t * t)
	radians := float32(t * (1 - float32(s*(1.0/3-float32(s*(1.0/5-float32(s*(1.0/7-float32(s*(1.0/9-float32(s*(1.0/11-float32(s*(1.0/13))))))))))))))
	return float32(radians*(360/twoPi)) + choose(tangent > halfway, float32(45), 0)
}
