package settle

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/discgrid"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// stone is a rock of the section in hand, or one near it, as contact needs it.
type stone struct {
	centre space.Vec
	pose   simd.Pose
	// radius bounds it in any direction, and reach as seen from above.
	length, radius, reach float32
	thickness             float32        // the diameter of a ball about the centre that lies inside it
	ellipsoid             simd.Ellipsoid // but for its centre

	batch *body.Batch
	row   int32
	// shell holds the stone, and is the stone itself if whole is set.
	whole  bool
	shell  polytope.Profile
	middle simd.Vec
	cloud  []float32 // nil until it is needed
}

// stones are all those of the section in hand, with an index of the fixed ones.
type stones struct {
	list    []stone
	batches []*body.Batch
	used    int // of the batches
	radii   []float32

	x, y  float64 // the origin of the grid
	grid  discgrid.Grid
	fixed []uint32 // the stone of each of the grid's discs
	found []uint32

	mesher body.Mesher
	clouds []float32
}

// maxCloudWords, 8 MB, has room for the top two layers of a block. Clouds are made again when needed.
const maxCloudWords = 2 << 20

func (s *stones) reset() {
	s.list, s.used, s.fixed, s.clouds = s.list[:0], 0, s.fixed[:0], s.clouds[:0]
}

// newBatch gives one that lasts until reset.
func (s *stones) newBatch() *body.Batch {
	if s.used == len(s.batches) {
		s.batches = append(s.batches, new(body.Batch))
	}
	s.used++
	return s.batches[s.used-1]
}

// add appends the rocks of a seated batch.
func (s *stones) add(b *body.Batch) {
	s.radii, s.list = b.Radii(s.radii), simd.Resize(s.list, len(s.list)+b.Len())
	for i, list := 0, s.list[len(s.list)-b.Len():]; i < len(list); i++ {
		st, rockBody := &list[i], b.Body(i)
		st.batch, st.row, st.length, st.radius, st.reach = b, int32(i), b.Length[i], s.radii[i], s.radii[i]
		if b.Model.Upright && !b.Piled {
			st.reach = simd.Vec{X: b.Length[i], Y: b.Width[i]}.Length() * 0.5001
		}
		st.shell, st.whole = rockBody.Shell()
		st.middle, st.thickness = rockBody.Core()
		st.thickness, st.cloud = float32(st.thickness*min(b.Length[i], b.Width[i], b.Height[i])), nil
		st.centre, st.pose = space.Vec{X: b.X[i], Y: b.Y[i], Z: b.Z[i]}, rockBody.Pose
		st.measure()
	}
}

// measure fits the ellipsoid to the pose.
func (st *stone) measure() {
	// bulge is the square of how much further than its ellipsoid the stone may reach, seen from above. For a
	// superellipsoid that is 2^(1 − 2/p). A column's is under 1 on purpose, since closeRanks slides it clear.
	p, o := &st.pose, &st.ellipsoid
	bulge := float32(1.35)
	if st.batch.Model.Upright {
		bulge = 0.9
	} else if st.shell != nil {
		bulge = 1 + float32(0.6*(1-2/st.batch.Exponent[st.row]))
	}
	east, north, up := simd.Vec{X: p.X.X, Y: p.Y.X, Z: p.Z.X}, simd.Vec{X: p.X.Y, Y: p.Y.Y, Z: p.Z.Y}, simd.Vec{X: p.X.Z, Y: p.Y.Z, Z: p.Z.Z}
	o.XX, o.XY, o.YY = float32(east.Dot(east)*bulge), float32(east.Dot(north)*bulge), float32(north.Dot(north)*bulge)
	o.Radius, o.HalfHeight = float32(math.Sqrt(float64((o.XX+o.YY)/2))), up.Length()
}

// index begins the grid over some ground, with the first n stones fixed.
func (s *stones) index(ground core.Box, n int) {
	lengths := 0.0
	for i := n; i < len(s.list); i++ {
		lengths += float64(s.list[i].length)
	}
	s.x, s.y = ground.XMin, ground.YMin
	s.grid.Reset(ground, len(s.list), lengths/float64(max(len(s.list)-n, 1)))
	for i := range n {
		if st := &s.list[i]; !seat.Rejected(st.batch, int(st.row)) {
			s.fix(i)
		}
	}
}

// fix makes a stone an obstacle to those that follow.
func (s *stones) fix(i int) {
	st := &s.list[i]
	s.grid.Add(discgrid.Disc{X: float32(st.centre.X - s.x), Y: float32(st.centre.Y - s.y), Radius: st.reach})
	s.fixed = append(s.fixed, uint32(i))
}

// near gives the fixed stones that may come within a radius of a point, seen from above. The list is
// valid until the next call.
func (s *stones) near(at space.Vec, radius float64) []uint32 {
	s.found = s.grid.Search(s.found, discgrid.Disc{X: float32(at.X - s.x), Y: float32(at.Y - s.y), Radius: float32(radius)})
	for k, disc := range s.found {
		s.found[k] = s.fixed[disc]
	}
	return s.found
}

// ellipsoidsNear appends those of the fixed stones within a radius of a point, measured from that point,
// but for the stones that are wholly above a height.
func (s *stones) ellipsoidsNear(dst []simd.Ellipsoid, at space.Vec, radius, below float64) []simd.Ellipsoid {
	for _, i := range s.near(at, radius) {
		if st := &s.list[i]; st.centre.Z-float64(st.ellipsoid.HalfHeight) < below {
			dst = append(dst, st.ellipsoid)
			centre := &dst[len(dst)-1].Centre
			centre.X, centre.Y, centre.Z = float32(st.centre.X-at.X), float32(st.centre.Y-at.Y), float32(st.centre.Z-at.Z)
		}
	}
	return dst
}

// bound makes dst a solid that holds a stone, and reports whether it is the stone itself.
func (s *stones) bound(dst *contact.Convex, st *stone) (exact bool) {
	dst.X, dst.Y, dst.Z, dst.Centre = space.Widen(st.pose.X), space.Widen(st.pose.Y), space.Widen(st.pose.Z), st.centre
	if dst.Shell, dst.Cloud = st.shell, st.cloud; st.shell == nil {
		dst.Centre = dst.Centre.Add(dst.Offset(space.Widen(st.middle)))
		s.refine(dst, st)
	}
	return st.whole || dst.Cloud != nil
}

// refine turns a stone's bound into the stone itself.
func (s *stones) refine(dst *contact.Convex, st *stone) {
	if !st.whole && st.cloud == nil {
		st.cloud = st.batch.Body(int(st.row)).Cloud(&s.clouds, &s.mesher)
	}
	dst.Cloud = st.cloud
}

// trimClouds forgets them all once they are too many. No solid may be in use.
func (s *stones) trimClouds() {
	if len(s.clouds) > maxCloudWords {
		s.clouds = s.clouds[:0]
		for i := range s.list {
			s.list[i].cloud = nil
		}
	}
}
