package shard

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/publish"
)

// Identity is everything that decides the bytes of a field. It lies beside each journal, whether of
// a shard or of a whole run, and is all that merging needs to know.
type Identity struct {
	workspace.Identity
	Shard Shard `json:"shard,omitzero"`
	// Merging is the number of shards that a merge's journal is being made from, and else 0.
	Merging int         `json:"merging,omitzero"`
	Write   []string    `json:"write"`
	Job     *export.Job `json:"job"`
	ToCRS   *[6]float64 `json:"to_crs,omitzero"`
}

// ReadIdentity reads the identity of a shard in an output folder, and brings it up to the present format.
func (s Shard) ReadIdentity(output string) (id Identity, err error) {
	err = publish.ReadJSON(filepath.Join(s.Dir(output), workspace.IdentityName), &id)
	switch {
	case err != nil || id.Format > workspace.Format:
	case id.Job == nil || id.Job.Scene == nil:
		err = errors.New(workspace.IdentityName + " is incomplete")
	case id.Format == 1:
		err = id.upgradeFormat1()
	}
	return id, err
}

// upgradeFormat1 states what was true of every shard of release 0.1.0.
func (id *Identity) upgradeFormat1() error {
	id.Format, id.Job.Scene.Contact, id.Job.FirstColumnsOnly, id.Job.FirstMeshes = 2, scene.Overlap, true, true
	spec, err := workspace.StoredScene(id.Scene)
	if err == nil {
		id.Scene, err = json.Marshal(spec)
	}
	return err
}

// Differs is [workspace.Identity.Differs] for a field.
func (id Identity) Differs(from Identity) string {
	switch difference := id.Identity.Differs(from.Identity); {
	case difference != "":
		return difference
	case !slices.Equal(id.Write, from.Write) || !workspace.SameJSON(id.Job, from.Job):
		return "other options, such as FieldOptions.Write or FieldOptions.Window"
	case id.Shard.Count != from.Shard.Count || id.Merging != from.Merging:
		return "another number of shards"
	case id.Shard != from.Shard:
		return fmt.Sprintf("the tiles of shard %s", id.Shard)
	}
	return ""
}
