package sprite

import (
	"cmp"
	"math"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
)

// Shape is the kind of body that stones have. The zero Shape is the worn river stone.
type Shape struct {
	family core.Shape
	set    bool
}

// Family gives stones the bodies of one of the boulders' shape families.
func Family(family core.Shape) Shape { return Shape{family, true} }

// String is "river", or the name of the family.
func (s Shape) String() string {
	if !s.set {
		return "river"
	}
	return s.family.String()
}

// Shapes lists the river stone and then the families.
func Shapes() []Shape {
	shapes := []Shape{{}}
	for _, family := range core.Shapes() {
		shapes = append(shapes, Family(family))
	}
	return shapes
}

// ParseShape undoes [Shape.String].
func ParseShape(text string) (Shape, error) {
	var names []string
	for _, shape := range Shapes() {
		if strings.EqualFold(strings.TrimSpace(text), shape.String()) {
			return shape, nil
		}
		names = append(names, shape.String())
	}
	return Shape{}, input.Errorf("%q is not a shape: use one of %s", text, strings.Join(names, ", "))
}

// DefaultPitch is the angle, in degrees, at which the camera looks down.
const DefaultPitch = 35

// Look is what all the stones of a picture share. The zero Look is river stones at noon.
type Look struct {
	Sun   Sun
	Pitch float64 // from 10 to 90, which is straight down; 0 means DefaultPitch
	Shape Shape
}

// Resolved is the look with its defaults filled in, or an error if it cannot be drawn.
func (l Look) Resolved() (Look, error) {
	l.Sun, l.Pitch = cmp.Or(l.Sun, Noon()), cmp.Or(l.Pitch, DefaultPitch)
	if !(l.Pitch >= 10 && l.Pitch <= 90) {
		return l, input.Errorf("the pitch is %v°: use from 10 to 90, which is straight down", l.Pitch)
	}
	if l.Shape.set && l.Shape.family >= core.Scanned {
		return l, input.Errorf("shape %d is not a family: use one of core.Shapes", l.Shape.family)
	}
	return l, l.Sun.check()
}

func vec(x, y, z float64) simd.Vec { return simd.Vec{X: float32(x), Y: float32(y), Z: float32(z)} }

func unit(v simd.Vec) simd.Vec { return v.Scale(1 / float32(math.Sqrt(float64(v.Dot(v))))) }
