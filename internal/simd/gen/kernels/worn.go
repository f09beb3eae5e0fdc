package kernels

// Worn describes the shading of a stone, in its body's cube. The body's edges are sharp, and are
// worn only here: the shell and each plane pull the normal their way by a weight that falls off
// quickly with distance, which is the gradient of a soft maximum.
type Worn struct {
	// Power gives |v| to the shell's exponent less 2, as X + Y·|v| + Z·v². It is zero for no shell.
	Power          Vec
	ShellSharpness float32
	Sharpness      float32
	Facets         []Vec // each is the plane on which facet·p = 1
	Lumps          []Lump
	Turn           Pose // takes a normal to the world
	Sun            Vec
}

// Lump is a wave in the normals.
type Lump struct {
	Push, Wave Vec
	Phase      float32 // in turns, like Wave·p
}

// pull is about exp(excess) for an excess near or below 0, and never quite 0.
func pull(excess float32) float32 {
	a := max(1+excess*0.125, 0.1)
	b := a * a
	c := b * b
	return c * c
}

func (w *Worn) slope(v float32) float32 { return v * (w.Power.X + abs(v)*(w.Power.Y+abs(v)*w.Power.Z)) }

func withLength(v Vec, length float32) Vec { return v.Scale(length / sqrt(v.Dot(v))) }

// ShadeWorn gives the unit normal at each point of a stone's surface, and its cosine with the sun.
func ShadeWorn(light []float32, normal, point *Vecs, w *Worn) {
	for i := range lanes(len(light)) {
		p := point.At(i)
		n := Vec{w.slope(p.X), w.slope(p.Y), w.slope(p.Z)}
		n = n.Scale(pull(w.ShellSharpness * (n.Dot(p) - 1)))
		for _, facet := range w.Facets {
			n = n.Add(facet.Scale(pull(w.Sharpness * (facet.Dot(p) - 1))))
		}
		n = withLength(n, 0.87).Add(withLength(p, 0.13)) // so that no face is dead flat
		for _, lump := range w.Lumps {
			n = n.Add(lump.Push.Scale(sinTurns(lump.Wave.Dot(p) + lump.Phase)))
		}
		n = withLength(w.Turn.Apply(n), 1)
		normal.Set(i, n)
		light[i] = n.Dot(w.Sun)
	}
}
