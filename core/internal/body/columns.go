package body

import "github.com/clast-rocks/clast/internal/simd"

// columns are those of a batch, by their types.
type columns struct {
	words   [3]*[]uint32
	doubles [4]*[]float64
	singles [26]*[]float32
}

func (b *Batch) columns() columns {
	p := &b.Poses
	return columns{
		words:   [...]*[]uint32{&b.ID, &b.BodySeed, &b.PlaneCount},
		doubles: [...]*[]float64{&b.X, &b.Y, &b.Z, &b.BedZ},
		singles: [...]*[]float32{
			&b.Length, &b.Width, &b.Height, &b.Heading, &b.Burial, &b.Exponent, &b.SlopeX, &b.SlopeY, &b.ExposedHeight, &b.ScourDepth,
			&b.TiltAlong, &b.TiltAcross, &b.Rise, &p.X.X, &p.X.Y, &p.X.Z, &p.Y.X, &p.Y.Y, &p.Y.Z, &p.Z.X, &p.Z.Y, &p.Z.Z,
			&b.QX, &b.QY, &b.QZ, &b.QW,
		},
	}
}

// Resize gives every column the length n. Rocks that it adds hold leftover values.
func (b *Batch) Resize(n int) {
	b.built = nil
	c := b.columns()
	resize(c.words[:], n)
	resize(c.singles[:], n)
	resize(c.doubles[:], n)
}

// Append adds the rocks of another batch that have the given indices, and takes on its group and shape.
func (b *Batch) Append(from *Batch, indices []int) {
	first := b.Len()
	b.CopyKind(from)
	b.Resize(first + len(indices))
	c, source := b.columns(), from.columns()
	gather(c.words[:], first, source.words[:], indices)
	singles := len(c.singles)
	if !from.Piled {
		singles -= 4 // a seated rock has no quaternion yet
	}
	gather(c.singles[:singles], first, source.singles[:], indices)
	gather(c.doubles[:], first, source.doubles[:], indices)
}

// CopyKind gives b what the rocks of another batch share.
func (b *Batch) CopyKind(from *Batch) {
	b.Group, b.Shape, b.Lithology, b.Label, b.Material = from.Group, from.Shape, from.Lithology, from.Label, from.Material
	b.Piled, b.FirstFormat, b.Model, b.built = from.Piled, from.FirstFormat, from.Model, nil
}

// Select makes b the rocks of another batch that have the given indices.
func (b *Batch) Select(from *Batch, indices []int) {
	b.ID = b.ID[:0]
	b.Append(from, indices)
}

// Alike reports whether the rocks of two batches could be in one.
func (b *Batch) Alike(o *Batch) bool {
	return b.Group == o.Group && b.Piled == o.Piled && b.FirstFormat == o.FirstFormat &&
		b.Shape == o.Shape && b.Lithology == o.Lithology && b.Label == o.Label && b.Material == o.Material
}

func resize[T uint32 | float32 | float64](columns []*[]T, n int) {
	for _, column := range columns {
		*column = simd.Resize(*column, n)
	}
}

func gather[T uint32 | float32 | float64](to []*[]T, first int, from []*[]T, indices []int) {
	for ; len(to) >= 4; to, from = to[4:], from[4:] { // which read each index once
		n, all := len(indices), len(*from[0])
		a, b, c, d := (*to[0])[first:][:n], (*to[1])[first:][:n], (*to[2])[first:][:n], (*to[3])[first:][:n]
		e, f, g, h := (*from[0])[:all], (*from[1])[:all], (*from[2])[:all], (*from[3])[:all]
		for i, index := range indices {
			a[i], b[i], c[i], d[i] = e[index], f[index], g[index], h[index]
		}
	}
	for c := range to {
		dst, src := (*to[c])[first:][:len(indices)], *from[c]
		for i, index := range indices {
			dst[i] = src[index]
		}
	}
}
