package export

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// bodies makes the bodies of listed rocks again, from their columns, for a sink that poses them itself.
type bodies struct {
	plan   *plan.Plan
	batch  body.Batch
	mesher body.Mesher
}

func (j *Job) newBodies() *bodies { return &bodies{plan: (*plan.Plan)(j.Field)} }

// load takes a batch, which must not change while its bodies are used.
func (b *bodies) load(r *core.Rocks) { b.batch.Adopt(r, b.plan.Groups().Models(r.Group)) }

// mesh is that of rock i, about its centre and turned by q. It is valid until the next call.
func (b *bodies) mesh(i int, q simd.Quaternion) *mesh.Mesh {
	r := &b.batch
	return b.posed(i, q.Pose(r.Length[i], r.Width[i], r.Height[i]))
}

func (b *bodies) posed(i int, pose simd.Pose) *mesh.Mesh {
	b.batch.Poses.Set(i, pose)
	b.mesher.Start(b.batch.Body(i))
	return b.mesher.Mesh()
}

var unturned = simd.Quaternion{W: 1}

func turnOf(r *core.Rocks, i int) simd.Quaternion {
	return simd.Quaternion{X: r.QX[i], Y: r.QY[i], Z: r.QZ[i], W: r.QW[i]}
}
