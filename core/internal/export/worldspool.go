package export

import (
	"context"
	"crypto/sha256"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/world"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// spooledRock is one rock of rockSpool, where its label follows it. Its layout has no padding.
type spooledRock struct {
	id, group        uint32
	shape, lithology uint32
	labelBytes       uint32
	// recordBytes is the length of its mesh's record in shapeSpool, or 0 if an earlier rock of its tile has the same form.
	recordBytes uint32
	form        formKey

	size, position space.Vec
	turn           world.Quaternion
	mass           float64
	inertia        world.Inertia // zero for a rock that is fixed
}

// formKey is a hash of a mesh that many rocks may have, whatever their size. It is zero for a rock's own mesh.
type formKey [16]byte

// worldEncoder spools the rocks of one worker's tiles.
type worldEncoder struct {
	job    *Job
	bodies *bodies
	owns   func(x, y float64) bool
	ground core.Box // that the bed covers

	keys    map[body.Body]formKey
	spooled map[formKey]bool // by the present tile
}

func (s *worldSink) NewEncoder(ctx context.Context) Encoder {
	e := &worldEncoder{job: s.job, bodies: s.job.newBodies(), owns: s.job.newOwnership(), ground: s.grid.ground(), keys: map[body.Body]formKey{}, spooled: map[formKey]bool{}}
	spoolPosts := s.grid.newSpooler(ctx)
	return Encoder{Rocks: e.addRocks, Tile: func(out *Chunk, t *field.Tile) error {
		clear(e.spooled)
		return spoolPosts(out, t)
	}}
}

func (e *worldEncoder) addRocks(out *Chunk, r *core.Rocks) {
	e.bodies.load(r)
	length := func(v float32) float64 { return precision.RoundLength(float64(v)) }
	for i, id := range r.ID {
		if r.Length[i] < float32(e.job.MeshMinSize) || !e.owns(r.X[i], r.Y[i]) {
			continue
		}
		rock := [1]spooledRock{{
			id: id, group: uint32(r.Group), shape: uint32(r.Shape), lithology: uint32(r.Lithology), labelBytes: uint32(len(r.Label)), form: e.formOf(i),
			size:     space.Vec{X: length(r.Length[i]), Y: length(r.Width[i]), Z: length(r.Height[i])},
			position: space.Vec{X: r.X[i], Y: r.Y[i], Z: r.Z[i]},
			turn:     world.Quaternion{X: float64(r.QX[i]), Y: float64(r.QY[i]), Z: float64(r.QZ[i]), W: float64(r.QW[i])}.Unit(),
			mass:     float64(r.Volume[i]) * r.Material.Density,
		}}
		s := &rock[0]
		if s.mass < e.job.MovableBelow && r.Burial[i] == 0 && e.liesWithinBed(r, i) {
			s.inertia = world.InertiaOf(e.bodies.mesh(i, unturned), s.mass)
		}
		if !e.spooled[s.form] {
			start := len(out.Streams[shapeSpool])
			out.Streams[shapeSpool] = appendRecord(out.Streams[shapeSpool], id, e.bodies.mesh(i, unturned), true)
			s.recordBytes, e.spooled[s.form] = uint32(len(out.Streams[shapeSpool])-start), s.form != formKey{}
		}
		out.Streams[rockSpool] = append(append(out.Streams[rockSpool], mem.View[byte](rock[:])...), r.Label...)
	}
}

// formOf gives the key of rock i's mesh.
func (e *worldEncoder) formOf(i int) formKey {
	solid := *e.bodies.batch.Body(i)
	if solid.Pose = (simd.Pose{}); solid.Polyhedron == nil && e.bodies.batch.Shape != core.Scanned {
		return formKey{}
	}
	key, known := e.keys[solid]
	if !known {
		sum := sha256.Sum256(appendRecord(nil, 0, e.bodies.posed(i, unturned.Pose(2, 2, 2)), true))
		key = formKey(sum[:len(key)])
		e.keys[solid] = key
	}
	return key
}

// liesWithinBed is false of a rock that hangs over the bed's edge. Such a rock leans on one of the next window, or on the
// wall that a pile has at the scene's edge, and would fall out of the world.
func (e *worldEncoder) liesWithinBed(r *core.Rocks, i int) bool {
	lo, hi := e.bodies.mesh(i, turnOf(r, i)).Bounds()
	x, y := r.X[i], r.Y[i]
	return e.ground.Contains(x+float64(lo.X), y+float64(lo.Y)) && e.ground.Contains(x+float64(hi.X), y+float64(hi.Y))
}
