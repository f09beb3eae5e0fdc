package kernels

// These kernels find the volume that planes cut from a shell, without making its faces. Each lane has
// one plane. A body is the cones from its centre to its surface, and by Stokes's theorem the volumes of
// those cones are sums round the rims of the cuts.

// Globe is a shell's profile at equal steps round a whole turn. Step k is both the kth meridian and,
// up to half a turn, the kth parallel from the top, whose radius is Sin[k] and whose height is Cos[k].
type Globe struct{ Cos, Sin []float32 }

// globeLine is a meridian or a parallel.
type globeLine struct {
	index    int32
	cos, sin float32
}

func (g *Globe) line(index int32) globeLine {
	return globeLine{index, lookUp(g.Cos, uint32(index)), lookUp(g.Sin, uint32(index))}
}

func chooseLine(first bool, a, b globeLine) globeLine {
	return globeLine{choose(first, a.index, b.index), choose(first, a.cos, b.cos), choose(first, a.sin, b.sin)}
}

// shellPoint is a point on a shell, with the radius of its parallel.
type shellPoint struct {
	at     Vec
	radius float32
}

// meet gives the point where a meridian and a parallel meet.
func meet(a, b globeLine, firstIsMeridian bool) shellPoint {
	radius := choose(firstIsMeridian, b.sin, a.sin)
	return shellPoint{Vec{radius * choose(firstIsMeridian, a.cos, b.cos), a.sin * b.sin, choose(firstIsMeridian, b.cos, a.cos)}, radius}
}

// crossing is the line between two where a height, which is given at both, is zero.
func (l globeLine) crossing(to globeLine, heights Range) globeLine {
	share := heights.Min / (heights.Min - heights.Max)
	return globeLine{0, Range{l.cos, to.cos}.at(share), Range{l.sin, to.sin}.at(share)}
}

// moment is the integral of r·(z dr − r dz) along a line on one face. Take that from the top pole to
// some height. Then the cone over a thin sector above there has a third of it as its volume, for each
// unit of (x dy − y dx)/r².
func moment(r0, z0, r1, z1 float32) float32 { return 0.5 * (z0*r1 - r0*z1) * (r0 + r1) }

// MaxRims is the most rims in a Rims, and RimRow the size of a row of its table.
const (
	MaxRims = 16
	RimRow  = 6 * MaxRims
)

// Rims are the polygons in which planes meet a shell, clockwise from outside.
type Rims struct {
	Sides   []uint32  // of each rim; 0 for a plane that misses the shell
	Moments []float32 // from the top pole to its first corner
	// Table has a row for each corner, in which each of these columns has a value for every rim. The
	// corners after a rim's last repeat its first.
	Table []float32
}

// The columns of the table: a corner, and the shares that other planes cut from the two ends of the side after it.
const (
	rimX      = 0 * MaxRims
	rimY      = 1 * MaxRims
	rimZ      = 2 * MaxRims
	rimRadius = 3 * MaxRims
	rimHead   = 4 * MaxRims
	rimTail   = 5 * MaxRims
)

func (r *Rims) corner(at int) Vec { return Vec{r.Table[at+rimX], r.Table[at+rimY], r.Table[at+rimZ]} }

func (r *Rims) gatherCorner(at int32) Vec {
	return Vec{r.Table[at+rimX], r.Table[at+rimY], r.Table[at+rimZ]}
}

func (r *Rims) setCorner(at int, p shellPoint) {
	r.Table[at+rimX], r.Table[at+rimY], r.Table[at+rimZ], r.Table[at+rimRadius] = p.at.X, p.at.Y, p.at.Z, p.radius
	r.Table[at+rimHead], r.Table[at+rimTail] = 0, 0
}

func (c *Cuts) plane(i int) Plane { return Plane{Vec{c.X[i], c.Y[i], c.Z[i]}, c.Offset[i]} }

// facing is the meridian that lies furthest in a direction.
func (g *Globe) facing(direction Vec) globeLine {
	index, furthest := int32(0), float32(-1)
	for k := range g.Cos {
		along := direction.X*g.Cos[k] + direction.Y*g.Sin[k]
		index, furthest = choose(along > furthest, int32(k), index), max(along, furthest)
	}
	return g.line(index)
}

// descend goes down a meridian to the last parallel above a plane's cut, and gives the moment to there.
// If the plane cuts nothing off, that is the bottom pole.
func (g *Globe) descend(meridian globeLine, plane Plane) (int32, float32) {
	parallel, sum := int32(0), float32(0)
	for k := range len(g.Cos) >> 1 {
		next := globeLine{0, g.Cos[k+1], g.Sin[k+1]}
		goesOn := parallel == int32(k) && plane.height(meet(meridian, next, true).at) <= 0
		parallel, sum = choose(goesOn, parallel+1, parallel), choose(goesOn, sum+moment(g.Sin[k], g.Cos[k], next.sin, next.cos), sum)
	}
	return parallel, sum
}

// TraceRims walks round each plane's rim, from one edge that it crosses to the next, as in marching
// squares. No plane may cut off a pole. A rim has under twice as many sides as there are meridians.
func TraceRims(r *Rims, planes *Cuts, globe *Globe) {
	need(r.Table, (2*len(globe.Cos)+1)*RimRow+padded(len(r.Sides))-MaxRims)
	need(globe.Cos, len(globe.Cos))
	need(globe.Sin, len(globe.Cos))
	for i := range lanes(len(r.Sides)) {
		plane, last := planes.plane(i), int32(len(globe.Cos)-1)
		// The edge lies on one line, and its ends on two others: outer, which is cut off, and inner, which
		// is a turn from that. The face ahead lies between the first line and the one a step from it.
		on := globe.facing(plane.Normal)
		firstMeridian := on.index
		firstParallel, above := globe.descend(on, plane)
		outer, inner := globe.line(firstParallel+1), globe.line(firstParallel)
		onMeridian, step, turn, sides := true, int32(1), int32(-1), uint32(0)
		heights := Range{plane.height(meet(on, outer, true).at), plane.height(meet(on, inner, true).at)}
		walking := firstParallel+firstParallel < last && uint32(i) < uint32(len(r.Sides))

		corner := meet(on, chooseLine(walking, outer.crossing(inner, heights), globeLine{0, 0, 1}), true)
		r.setCorner(i, corner)
		r.Moments[i] = above + moment(inner.sin, inner.cos, corner.radius, corner.at.Z)
		for k := range 2 * len(globe.Cos) {
			if walking {
				index := on.index + step
				ahead := globe.line(choose(index < 0, last, choose(index > last, 0, index)))
				next := Range{plane.height(meet(ahead, outer, onMeridian).at), plane.height(meet(ahead, inner, onMeridian).at)}
				inward := next.Max > 0
				outward := !inward && next.Min <= 0
				on, outer, inner = chooseLine(inward, inner, chooseLine(outward, outer, ahead)),
					chooseLine(inward, ahead, chooseLine(outward, on, outer)), chooseLine(inward, on, chooseLine(outward, ahead, inner))
				heights = Range{choose(inward, next.Max, choose(outward, heights.Min, next.Min)), choose(inward, heights.Max, choose(outward, next.Min, next.Max))}
				step, turn = choose(inward, turn, choose(outward, -turn, step)), choose(inward, -step, choose(outward, step, turn))
				onMeridian = onMeridian && !inward && !outward || !onMeridian && (inward || outward)

				corner = meet(on, outer.crossing(inner, heights), onMeridian)
				walking, sides = !onMeridian || on.index != firstMeridian || inner.index != firstParallel, sides+1
			}
			r.setCorner((k+1)*RimRow+i, corner)
		}
		r.Sides[i] = sides
	}
}

// cutShares gives the shares of a line that lie above a plane at its start and at its end, given the
// heights there. If both ends are above it, they add up to 1.
func cutShares(start, end float32) (head, tail float32) {
	perHeight := 1 / (abs(start) + abs(end) + 1e-30)
	return max(start, 0) * perHeight, max(end, 0) * perHeight
}

// trim cuts the sides of rim i by a plane, and gives the chord that closes the gap. Its ends are
// alike if there is none.
func (r *Rims) trim(i, sides int, plane Plane) (Vec, Vec) {
	leaves, returns, before := int32(0), int32(0), plane.height(r.corner(i))
	for k := range sides {
		at := k*RimRow + i
		after := plane.height(r.corner(at + RimRow))
		head, tail := cutShares(before, after)
		r.Table[at+rimHead], r.Table[at+rimTail] = max(head, r.Table[at+rimHead]), max(tail, r.Table[at+rimTail])
		leaves, returns = choose(tail > 0 && head <= 0, int32(k), leaves), choose(head > 0 && tail <= 0, int32(k), returns)
		before = after
	}
	return r.crossing(leaves*RimRow+int32(i), plane), r.crossing(returns*RimRow+int32(i), plane)
}

// crossing is the point of a side that is nearest to a plane.
func (r *Rims) crossing(at int32, plane Plane) Vec {
	a, b := r.gatherCorner(at), r.gatherCorner(at+RimRow)
	start := plane.height(a)
	return a.Add(b.Sub(a).Scale(clamp(start/(start-plane.height(b)), 0, 1)))
}

// CutVolumes gives numbers whose sum is the volume that the planes cut off together. The planes are
// listed twice over, and sides is the most that any of their rims has.
func CutVolumes(dst []float32, r *Rims, planes *Cuts, sides int) {
	need(r.Table, (sides+1)*RimRow+padded(len(dst))-MaxRims)
	need(planes.X, len(dst)+padded(len(dst)))
	need(planes.Y, len(dst)+padded(len(dst)))
	need(planes.Z, len(dst)+padded(len(dst)))
	need(planes.Offset, len(dst)+padded(len(dst)))
	for i := range lanes(len(dst)) {
		// area is twice that of the plane's face, as a vector. The face is bounded by what the other
		// planes leave of the rim, and of each other's chords across it.
		area := Vec{0, 0, 0}
		for k := range len(dst) - 1 {
			start, end := r.trim(i, sides, planes.plane(i+k+1))
			head, tail := float32(0), float32(0)
			for m := range len(dst) - 1 {
				third := planes.plane(i + m + 1)
				third = Plane{third.Normal, choose(int32(m) == int32(k), 1e9, third.Offset)}
				atHead, atTail := cutShares(third.height(start), third.height(end))
				head, tail = max(head, atHead), max(tail, atTail)
			}
			area = area.Add(start.Cross(end).Scale(max(1-head-tail, 0)))
		}

		// shell is three times the volume of the cones over the part of the shell that is cut off.
		shell, above := float32(0), r.Moments[i]
		for k := range sides {
			at := k*RimRow + i
			a, b, radii := r.corner(at), r.corner(at+RimRow), Range{r.Table[at+rimRadius], r.Table[at+RimRow+rimRadius]}
			from := r.Table[at+rimHead]
			to := max(1-r.Table[at+rimTail], from)
			swept := a.Cross(b).Scale(to - from)
			// Along a side, the moment is linear in r², and x dy − y dx is constant.
			r0, r1, growth := radii.at(from), radii.at(to), 0.5*(a.Z*radii.Max-radii.Min*b.Z)
			m0, m1 := above+growth*from*(radii.Min+r0), above+growth*to*(radii.Min+r1)
			area, shell = area.Add(swept), shell-swept.Z*(m0*r1+m1*r0)/(r0*r1*(r0+r1))
			above += growth * (radii.Min + radii.Max)
		}
		plane := planes.plane(i)
		dst[i] = shell/3 + plane.Offset*plane.Normal.Dot(area)/(6*plane.Normal.Dot(plane.Normal))
	}
}
