package mesh

// Vec is a point or a direction near a body. Its methods round every product, so that no
// architecture fuses one into a sum.
type Vec struct{ X, Y, Z float32 }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub is v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale is k·v.
func (v Vec) Scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k), float32(v.Z * k)} }

// Dot is the scalar product.
func (v Vec) Dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) + float32(v.Z*w.Z) }

// Cross is the vector product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{
		float32(v.Y*w.Z) - float32(v.Z*w.Y),
		float32(v.Z*w.X) - float32(v.X*w.Z),
		float32(v.X*w.Y) - float32(v.Y*w.X),
	}
}

// Plane bounds the half-space of points v with Normal·v ≤ Offset.
type Plane struct {
	Normal Vec
	Offset float32
}
