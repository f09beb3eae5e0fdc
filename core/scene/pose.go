package scene

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/precision"
)

// Pose holds a listed rock where it was found, in place of a seat on the bed.
type Pose struct {
	Z float64 // of the middle of the body's box
	// QX, QY, QZ and QW are the unit quaternion that turns the body's axes to east, north and up.
	QX, QY, QZ, QW float32
}

// support is what a rock rests on.
type support string

const (
	onBed   support = "bed"
	onRocks support = "rocks"
)

func (s support) String() string { return string(s) }

// resolvePose gives the pose of a rock that has one, and does not say that it rests on the bed.
func resolvePose(b block, spec *RockSpec) (pose Pose, posed bool) {
	restsOn := choose(b, "rests_on", spec.RestsOn, "", []support{onBed, onRocks})
	written := [...]*float64{spec.QX, spec.QY, spec.QZ, spec.QW}
	keys, missing := [...]string{"qx", "qy", "qz", "qw"}, slices.Index(written[:], nil)
	switch {
	case restsOn == onBed:
	case written == [4]*float64{} && restsOn == onRocks:
		b.fail("rests_on", "a rock that rests on rocks needs its pose; give z, qx, qy, qz and qw, or write bed")
	case written == [4]*float64{}:
		if spec.Z != nil && b.inList == nil {
			b.warn("z", "has no effect without qx, qy, qz and qw; the rock is seated on the bed")
		}
	case missing >= 0:
		b.fail(keys[missing], "missing; a quaternion needs all of qx, qy, qz and qw")
	case spec.Z == nil:
		b.fail("z", "missing; a rock with a quaternion needs the z of its centre too, or `rests_on: bed` to be seated by its heading")
	default:
		var parts [4]float64
		for i := range parts {
			parts[i] = b.number(keys[i], written[i], 1, quaternionSpan)
		}
		if parts == [4]float64{} {
			b.fail("qw", "a quaternion of four zeros has no meaning; for no turn, give qw 1")
			break
		}
		q := unitQuaternion(parts)
		return Pose{Z: b.number("z", spec.Z, 0, elevationSpan), QX: q[0], QY: q[1], QZ: q[2], QW: q[3]}, true
	}
	return pose, false
}

// unitQuaternion scales and rounds a quaternion as rocks.csv has it. One from there stays as it is.
func unitQuaternion(q [4]float64) (unit [4]float32) {
	largest := max(math.Abs(q[0]), math.Abs(q[1]), math.Abs(q[2]), math.Abs(q[3]))
	var scaled [4]float64 // so that no square vanishes
	squares := 0.0
	for i := range q {
		scaled[i] = q[i] / largest
		squares += float64(scaled[i] * scaled[i])
	}
	length := math.Sqrt(squares)
	const nearlyUnit = 10.0 / precision.QuaternionSteps
	for i, part := range q {
		if math.Abs(float64(length*largest)-1) > nearlyUnit {
			part = scaled[i] / length
		}
		unit[i] = float32(math.RoundToEven(part*precision.QuaternionSteps) / precision.QuaternionSteps)
	}
	return unit
}
