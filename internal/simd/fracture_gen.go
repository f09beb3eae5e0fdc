// Code generated from gen/kernels/fracture.go. DO NOT EDIT.

package simd

// Break is one fracture of a block. It takes away what lies beyond both of its planes, whose normals are of
// unit length, so that it leaves a ledge unless the two are the same.
type Break struct {
	Face, Riser Plane
	Roughness   float32 // a factor on the relief of what it leaves
}

// Block is a stone that every ray from the origin leaves once.
type Block struct {
	Breaks   []Break
	Rounding float32 // about the radius of the edges between its breaks
	Warp     float32 // how far they are bent
	Furthest float32 // the multiple of a ray at which tips are worn off
	Dish     float32 // hollows its faces, by stretching each ray in proportion to its reach
	Relief   []Octave
	Chips    Octave // bite into its edges
	Shift    Vec    // into the noise
}

// Octave is one scale of relief. Crease, from 0 to 1, folds its hills into ridges.
type Octave struct {
	Frequency      Pose
	Height, Crease float32
}

// BlockSurface moves each point along its ray from the origin, to where that leaves a block.
func BlockSurface(points *Vecs, b *Block) {
	needLanes(points.X, len(points.X))
	needLanes(points.Y, len(points.X))
	needLanes(points.Z, len(points.X))
	if builtForX86 && active == useAVX2 {
		blockSurfaceAVX2(points, b)
	} else if builtForX86 && active == useAVX512 {
		blockSurfaceAVX512(points, b)
	} else if builtForArm && active == useNEON {
		blockSurfaceNEON(points, b)
	} else {
		blockSurfaceGeneric(points, b)
	}
}

//go:noescape
func blockSurfaceAVX2(points *Vecs, b *Block)

//go:noescape
func blockSurfaceAVX512(points *Vecs, b *Block)

//go:noescape
func blockSurfaceNEON(points *Vecs, b *Block)

func blockSurfaceGeneric(points *Vecs, b *Block) {
	for i := range lanes(len(points.X)) {
		ray := points.At(i)
		at := ray.Scale(1.7).Add(b.Shift)
		bend := Vec{valueNoise(at, 1), valueNoise(at, 2), valueNoise(at, 3)}
		bent, nearness := ray.Add(bend.Scale(b.Warp)), float32(1/b.Furthest)
		for k := range b.Breaks {
			face, riser := b.Breaks[k].Face, b.Breaks[k].Riser
			nearness = maxFloat(nearness, minFloat(float32(bent.Dot(face.Normal)/face.Offset), float32(bent.Dot(riser.Normal)/riser.Offset)))
		}
		t := float32(1 / nearness)
		for range 2 {
			t = b.toward(bent, t, 0)
		}
		p, relief := ray.Scale(t), float32(0)
		for k := range b.Relief {
			hill := valueNoise(b.Relief[k].Frequency.Apply(p).Add(b.Shift), 4)
			relief += float32(b.Relief[k].Height * Range{hill, 0.6 - float32(2*abs(hill))}.at(b.Relief[k].Crease))
		}
		roughness, onEdge := b.blend(bent.Scale(t))
		bite := maxFloat(valueNoise(b.Chips.Frequency.Apply(p).Add(b.Shift), 5)+0.3, 0)
		t = b.toward(bent, t, float32(relief*roughness)-float32(float32(b.Chips.Height*onEdge)*bite))
		points.Set(i, ray.Scale(float32(t*(1+float32(b.Dish*(t-1))))))
	}
}

// blend gives the roughness of the breaks near a point, and how far they share it: 0 on a face and ½ on an edge.
func (b *Block) blend(p Vec) (roughness, onEdge float32) {
	const perWidth = 1 / 0.06
	sum, squares, rough := float32(0), float32(0), float32(0)
	for k := range b.Breaks {
		face, riser := b.Breaks[k].Face, b.Breaks[k].Riser
		weight := exp2(float32(minFloat(p.Dot(face.Normal)-face.Offset, p.Dot(riser.Normal)-riser.Offset) * perWidth))
		sum, squares, rough = sum+weight, squares+float32(weight*weight), rough+float32(weight*b.Breaks[k].Roughness)
	}
	return float32(rough / sum), 1 - float32(squares/(float32(sum*sum)))
}

// toward takes a step of Newton's from t·ray to some height over the block, which is the soft maximum of the
// heights over its breaks.
func (b *Block) toward(ray Vec, t, height float32) float32 {
	const tipSlope = 0.8 // about the length of a ray toward a tip
	perRounding := float32(1 / b.Rounding)
	sum := exp2(float32(float32((t-b.Furthest)*tipSlope) * perRounding))
	slopes := float32(sum * tipSlope)
	for k := range b.Breaks {
		face, riser := b.Breaks[k].Face, b.Breaks[k].Riser
		toFace, toRiser := ray.Dot(face.Normal), ray.Dot(riser.Normal)
		overFace, overRiser := float32(t*toFace)-face.Offset, float32(t*toRiser)-riser.Offset
		share := clamp(0.5+float32(float32(0.25*(overFace-overRiser))*perRounding), 0, 1) // the foot of a ledge is rounded too
		weight := exp2(float32(Range{overFace, overRiser}.at(share) * perRounding))
		sum, slopes = sum+weight, slopes+float32(weight*Range{toFace, toRiser}.at(share))
	}
	return maxFloat(t+float32((height-float32(b.Rounding*log2(sum)))/maxFloat(float32(slopes/sum), 0.35)), float32(0.5*t))
}

// The hash of a lattice point grows by these with each step.
const latticeX, latticeY, latticeZ = 0x8da6b343, 0xd8163841, 0xcb1ab31f

// valueNoise blends values from −1 to 1 that are hashed at the points of a unit lattice.
func valueNoise(p Vec, layer uint32) float32 {
	x, y, z := floor(p.X), floor(p.Y), floor(p.Z)
	corner := uint32(int32(x))*latticeX + uint32(int32(y))*latticeY + uint32(int32(z))*latticeZ + layer*0x9e3779b9
	u, v := smoothstep(p.X-x), smoothstep(p.Y-y)
	below := Range{alongEdge(corner, u), alongEdge(corner+latticeY, u)}.at(v)
	above := Range{alongEdge(corner+latticeZ, u), alongEdge(corner+latticeZ+latticeY, u)}.at(v)
	return float32(Range{below, above}.at(smoothstep(p.Z-z)) * (1.0 / (1 << 31)))
}

func alongEdge(corner uint32, u float32) float32 {
	return Range{float32(int32(hash(corner))), float32(int32(hash(corner + latticeX)))}.at(u)
}
