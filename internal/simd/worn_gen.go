// Code generated from gen/kernels/worn.go. DO NOT EDIT.

package simd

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
	a := maxFloat(1+float32(excess*0.125), 0.1)
	b := float32(a * a)
	c := float32(b * b)
	return float32(c * c)
}

func (w *Worn) slope(v float32) float32 {
	return float32(v * (w.Power.X + float32(abs(v)*(w.Power.Y+float32(abs(v)*w.Power.Z)))))
}

func withLength(v Vec, length float32) Vec { return v.Scale(float32(length / sqrt(v.Dot(v)))) }

// ShadeWorn gives the unit normal at each point of a stone's surface, and its cosine with the sun.
func ShadeWorn(light []float32, normal, point *Vecs, w *Worn) {
	needLanes(point.X, len(light))
	needLanes(point.Y, len(light))
	needLanes(point.Z, len(light))
	needLanes(normal.X, len(light))
	needLanes(normal.Y, len(light))
	needLanes(normal.Z, len(light))
	needLanes(light, len(light))
	if builtForX86 && active == useAVX2 {
		shadeWornAVX2(light, normal, point, w)
	} else if builtForX86 && active == useAVX512 {
		shadeWornAVX512(light, normal, point, w)
	} else if builtForArm && active == useNEON {
		shadeWornNEON(light, normal, point, w)
	} else {
		shadeWornGeneric(light, normal, point, w)
	}
}

//go:noescape
func shadeWornAVX2(light []float32, normal, point *Vecs, w *Worn)

//go:noescape
func shadeWornAVX512(light []float32, normal, point *Vecs, w *Worn)

//go:noescape
func shadeWornNEON(light []float32, normal, point *Vecs, w *Worn)

func shadeWornGeneric(light []float32, normal, point *Vecs, w *Worn) {
	for i := range lanes(len(light)) {
		p := point.At(i)
		n := Vec{w.slope(p.X), w.slope(p.Y), w.slope(p.Z)}
		n = n.Scale(pull(float32(w.ShellSharpness * (n.Dot(p) - 1))))
		for _, facet := range w.Facets {
			n = n.Add(facet.Scale(pull(float32(w.Sharpness * (facet.Dot(p) - 1)))))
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
