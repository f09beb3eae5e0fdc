package workspace

import (
	"cmp"
	"encoding/json"

	"github.com/clast-rocks/clast/core/scene"
)

// StoredScene reads the scene that a manifest or a shard was made from. Such a scene has every key
// written out, so one without contact is from release 0.1.0, whose rocks overlap.
func StoredScene(stored json.RawMessage) (spec scene.Spec, err error) {
	err = json.Unmarshal(stored, &spec)
	spec.Contact = cmp.Or(spec.Contact, scene.Overlap.String())
	return spec, err
}
