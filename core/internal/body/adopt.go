package body

import "github.com/clast-rocks/clast/core"

// Adopt makes b some rocks that a field has listed, whose columns it shares. The caller must set their Poses, and must not
// resize the batch afterwards.
func (b *Batch) Adopt(r *core.Rocks, models *Models) {
	b.Rocks, b.Model, b.built = *r, models.InFormat(r.FirstFormat).Of(r.Shape), nil
	b.Poses.X.Resize(r.Len())
	b.Poses.Y.Resize(r.Len())
	b.Poses.Z.Resize(r.Len())
}
