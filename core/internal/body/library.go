package body

// libraryBuilder gives each rock a mesh of its model's library.
type libraryBuilder struct{}

func (libraryBuilder) build(*Batch) {}

func (libraryBuilder) solid(dst *Body, b *Batch, i int) {
	m := &b.Model
	dst.Polytope, dst.Polyhedron = nil, m.library.Pick(b.BodySeed[i]).Mesh(m.from.size(b, i)/m.from.Tolerance)
}

func (libraryBuilder) volume(b *Batch, i int) float32 { return b.Body(i).Polyhedron.Volume }

func (libraryBuilder) fillsBox() bool { return true }

func (libraryBuilder) vertices(m *Model, length, cutOff float64) float64 {
	if m.library == nil {
		return fewestVertices
	}
	return m.library.Vertices(max(float32(length), m.from.LeastSize)/m.from.Tolerance) * (1 - float64(0.7*cutOff))
}

// takeOwnProportions gives the rocks of a user's meshes the widths and heights that they lack, unless their group sets those.
func (b *Batch) takeOwnProportions() {
	m := &b.Model
	for i, seed := range b.BodySeed {
		form := m.library.Pick(seed)
		if b.Width[i] == 0 && m.from.WidthRatio.Max == 0 {
			b.Width[i] = b.Length[i] * float32(form.WidthRatio)
		}
		if b.Height[i] == 0 && m.from.HeightRatio.Max == 0 {
			b.Height[i] = -float32(form.HeightRatio) // as simd.RandomForms takes a ratio
		}
	}
}
