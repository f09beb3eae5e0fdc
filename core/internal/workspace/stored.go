package workspace

import (
	"cmp"
	"encoding/json"

	"github.com/clast-rocks/clast/core/scene"
)

// StoredScene reads the scene that a manifest or a shard was made from. Such a scene has every key
// written out, so one without contact is from release 0.1.0, whose rocks overlap and have no tilt, and whose ripples are straight.
func StoredScene(stored json.RawMessage) (spec scene.Spec, err error) {
	err = json.Unmarshal(stored, &spec)
	spec.Contact = cmp.Or(spec.Contact, scene.Overlap.String())
	if ripples := spec.Bottom.Bed.Ripples; ripples != nil {
		ripples.Irregularity = cmp.Or(ripples.Irregularity, new(0.0))
	}
	for i := range spec.Bottom.Rocks {
		g := &spec.Bottom.Rocks[i]
		g.Tilt, g.Imbrication = cmp.Or(g.Tilt, new(0.0)), cmp.Or(g.Imbrication, new(0.0))
	}
	return spec, err
}
