package kernels

// Quaternions is a list of turns, as a structure of arrays.
type Quaternions struct{ X, Y, Z, W []float32 }

// PoseQuaternions gives the unit quaternion of each pose, with W ≥ 0, rounded to steps per unit. It
// starts from the largest component, and so is as exact at half a turn as anywhere: Shepperd (1978),
// "Quaternion from rotation matrix".
func PoseQuaternions(dst *Quaternions, poses *Poses, steps float32) {
	for i := range lanes(len(dst.W)) {
		x, y, z := poses.X.At(i).unit(), poses.Y.At(i).unit(), poses.Z.At(i).unit()
		// Each of these is four times the product of two components.
		ww, xx, yy, zz := 1+x.X+y.Y+z.Z, 1+x.X-y.Y-z.Z, 1-x.X+y.Y-z.Z, 1-x.X-y.Y+z.Z
		wx, wy, wz, xy, xz, yz := y.Z-z.Y, z.X-x.Z, x.Y-y.X, x.Y+y.X, z.X+x.Z, y.Z+z.Y
		largest := max(max(ww, xx), max(yy, zz))
		axis := chooseVec(ww == largest, Vec{wx, wy, wz}, chooseVec(xx == largest, Vec{xx, xy, xz}, chooseVec(yy == largest, Vec{xy, yy, yz}, Vec{xz, yz, zz})))
		w := choose(ww == largest, ww, choose(xx == largest, wx, choose(yy == largest, wy, wz)))
		k := timesSignOf(1/sqrt(axis.Dot(axis)+w*w), w)
		dst.X[i], dst.Y[i], dst.Z[i], dst.W[i] = quantise(k*axis.X, steps), quantise(k*axis.Y, steps), quantise(k*axis.Z, steps), quantise(k*w, steps)
	}
}

func (v Vec) unit() Vec { return v.Scale(1 / v.Length()) }

// Headings gives the degrees clockwise from north of each direction, from 0 up to 360, rounded to
// steps per degree. The zero vector has the heading 0.
func Headings(dst, east, north []float32, steps float32) {
	for i := range lanes(len(dst)) {
		x, y := abs(east[i]), abs(north[i])
		angle := arctanDegrees(min(x, y) / max(max(x, y), 1e-30))
		angle = choose(x > y, 90-angle, angle)
		angle = choose(north[i] < 0, 180-angle, angle)
		angle = quantise(choose(east[i] < 0, 360-angle, angle), steps)
		dst[i] = choose(angle < 360, angle, 0)
	}
}

// arctanDegrees takes a tangent from 0 to 1. It sums Taylor's series about 0° or 45°, whichever is nearer.
func arctanDegrees(tangent float32) float32 {
	const halfway = 0.41421356 // tan 22.5°
	t := choose(tangent > halfway, (tangent-1)/(tangent+1), tangent)
	s := t * t
	radians := t * (1 - s*(1.0/3-s*(1.0/5-s*(1.0/7-s*(1.0/9-s*(1.0/11-s*(1.0/13)))))))
	return radians*(360/twoPi) + choose(tangent > halfway, float32(45), 0)
}
