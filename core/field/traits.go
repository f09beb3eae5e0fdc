package field

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// OwnTraits gives the label and acoustic values of a group's rock with some id, or nil if they are the
// group's, as for every rock that is not listed.
func (f *Field) OwnTraits(group int, id uint32) *scene.Traits { return f.plan.OwnTraits(group, id) }

// Material gives what the rocks of a batch are made of.
func (f *Field) Material(r *core.Rocks) core.Material {
	m := f.scene.Groups[r.Group].Material(r.Lithology)
	if r.Len() > 0 {
		if own := f.OwnTraits(r.Group, r.ID[0]); own != nil {
			m.TSOffsetDB, m.SpecularFraction = own.TSOffsetDB, own.SpecularFraction
		}
	}
	return m
}
