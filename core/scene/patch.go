package scene

import "github.com/clast-rocks/clast/core/internal/limits"

// Patch is another bottom, which lies over the main one in ragged patches.
type Patch struct {
	Sediment Sediment
	// Share is that of the ground on which it shows, and Scale about the width of one patch.
	Share, Scale float64
	Ripples      Ripples
	// Roughness is the standard deviation of its lumps, and RoughnessScale the width of the largest.
	Roughness, RoughnessScale float64
}

// PatchSpec is the written form of a [Patch].
type PatchSpec struct {
	Sediment       string       `json:"sediment_type,omitzero"`
	Share          *float64     `json:"share,omitzero"`
	Scale          *float64     `json:"scale_m,omitzero"`
	Ripples        *RipplesSpec `json:"ripples,omitzero"`
	Roughness      *float64     `json:"roughness_m,omitzero"`
	RoughnessScale *float64     `json:"roughness_scale_m,omitzero"`
}

const maxPatches = 16

// resolvePatches keeps an empty list apart from none, since a data set draws patches only if there is none.
func resolvePatches(list block, specs []PatchSpec) []Patch {
	if len(specs) > maxPatches {
		list.fail("", "%d patches are over the limit of %d; each item is a kind of bottom, which lies in many places", len(specs), maxPatches)
		return nil
	} else if specs == nil {
		return nil
	}
	patches, total := make([]Patch, len(specs)), 0.0
	for i, spec := range specs {
		b := list.in(index(i))
		patches[i] = Patch{
			Sediment:       b.sediment(spec.Sediment, coarseSand),
			Share:          b.number("share", spec.Share, min(0.3, 1/float64(len(specs))), fractionSpan),
			Scale:          b.number("scale_m", spec.Scale, 15, span(limits.PatchScale)),
			Ripples:        resolveRipples(b.in("ripples"), spec.Ripples),
			Roughness:      b.number("roughness_m", spec.Roughness, 0, span{0, 1}),
			RoughnessScale: b.number("roughness_scale_m", spec.RoughnessScale, 0.55, span(limits.RoughnessScale)),
		}
		if b.sound("share") {
			total += patches[i].Share
		}
	}
	if total > 1+1e-9 {
		list.fail("", "the shares add up to %.4g, which is more than all the ground; lower them to a sum of at most 1", total)
	}
	return patches
}

func patchSpecs(patches []Patch) []PatchSpec {
	if patches == nil {
		return nil
	}
	specs := make([]PatchSpec, len(patches))
	for i, p := range patches {
		specs[i] = PatchSpec{Sediment: p.Sediment.String(), Share: &p.Share, Scale: &p.Scale, Ripples: p.Ripples.spec(), Roughness: &p.Roughness, RoughnessScale: &p.RoughnessScale}
	}
	return specs
}
