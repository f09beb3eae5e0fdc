package piletest

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// Imbalance is a rock that its contacts cannot hold.
type Imbalance struct {
	ID uint32
	// Load is the least that is left unopposed, up to 1: force in the rock's weights, together with
	// torque in its weight times its length.
	Load float64
}

// Unbalanced lists the rocks, the worst first, that are not seated and that no forces within friction cones
// of 0.7 can hold. Forces act wherever a rock is within 1% of its length of the bed or of another rock, and
// the extent's sides push on its centre without friction. Each rock is judged alone, among fixed neighbours
// that may press as hard as it needs: so a listed rock must move, but the others need not stand.
func (p *Pile) Unbalanced() (list []Imbalance) {
	const negligible = 1e-3
	for i, neighbours := range p.neighbours() {
		r := &p.Rocks[i]
		if r.Seated {
			continue
		}
		contacts := append(p.bedContacts(r), p.sideContacts(r)...)
		for _, n := range neighbours {
			contacts = append(contacts, rockContacts(r, &p.Rocks[n.index], n.normal)...)
		}
		if load := unopposedLoad(r, contacts); load > negligible || math.IsNaN(load) {
			list = append(list, Imbalance{r.ID, load})
		}
	}
	slices.SortFunc(list, func(a, b Imbalance) int { return cmp.Compare(b.Load, a.Load) })
	return list
}

func unopposedLoad(r *Rock, contacts []contact) float64 {
	centre := r.centreOfMass()
	return shortfall(vec6{2: 1}, func(wanted vec6) (best vec6) {
		push, turn := r3.Vec{X: wanted[0], Y: wanted[1], Z: wanted[2]}, r3.Vec{X: wanted[3], Y: wanted[4], Z: wanted[5]}
		for _, c := range contacts {
			// The most useful force lies on the rim of the cone, on the side of the ideal one.
			arm := r3.Scale(1/r.Length, r3.Sub(c.point, centre))
			ideal, force := r3.Add(push, r3.Cross(turn, arm)), c.normal
			if sideways := r3.Cross(c.normal, r3.Cross(ideal, c.normal)); r3.Norm(sideways) > 1e-9*r3.Norm(ideal) {
				force = r3.Add(force, r3.Scale(c.friction, r3.Unit(sideways)))
			}
			torque := r3.Cross(arm, force)
			if wrench := (vec6{force.X, force.Y, force.Z, torque.X, torque.Y, torque.Z}); wrench.dot(wanted) > best.dot(wanted) {
				best = wrench
			}
		}
		return best
	}).norm()
}

func (p *Pile) sideContacts(r *Rock) []contact {
	return slices.DeleteFunc([]contact{
		{normal: r3.Vec{X: 1}, gap: r.Centre.X - p.Extent.XMin}, {normal: r3.Vec{X: -1}, gap: p.Extent.XMax - r.Centre.X},
		{normal: r3.Vec{Y: 1}, gap: r.Centre.Y - p.Extent.YMin}, {normal: r3.Vec{Y: -1}, gap: p.Extent.YMax - r.Centre.Y},
	}, func(c contact) bool { return c.gap > r.reach() })
}

// rockContacts gives the corners of the patch where a neighbour is within reach of a rock: the ends of the
// parts of each one's edges that are within reach of the other.
func rockContacts(r, other *Rock, normal r3.Vec) (list []contact) {
	shift, reach := r3.Sub(other.Centre, r.Centre), r.reach()
	against := r3.Scale(-1, normal)
	top, bottom := r3.Dot(r3.Add(other.farthest(normal), shift), normal), r3.Dot(r.farthest(against), against)
	nearOther, nearRock := halfSpace{normal, top + reach}, halfSpace{against, bottom + reach}
	ours, theirs := r.trianglesIn(nearOther, r3.Vec{}), other.trianglesIn(nearRock, shift)
	for _, point := range slices.Concat(
		clipEdges(ours, append(widened(theirs, reach), nearOther)),
		clipEdges(theirs, append(widened(ours, reach), nearRock)),
	) {
		list = append(list, contact{point: point, normal: normal, friction: friction})
	}
	return list
}

type halfSpace struct {
	normal r3.Vec // outward
	offset float64
}

func (h halfSpace) excess(p r3.Vec) float64 { return r3.Dot(h.normal, p) - h.offset }

// trianglesIn lists the rock's triangles that, once shifted, enter a half-space.
func (r *Rock) trianglesIn(h halfSpace, shift r3.Vec) (list []r3.Triangle) {
	for i := range r.Triangles {
		t := r.triangle(i)
		t = r3.Triangle{r3.Add(t[0], shift), r3.Add(t[1], shift), r3.Add(t[2], shift)}
		if min(h.excess(t[0]), h.excess(t[1]), h.excess(t[2])) <= 0 {
			list = append(list, t)
		}
	}
	return list
}

// widened gives the half-spaces under triangles, moved out by a margin. A sliver's normal is unsure, so
// each plane is first moved clear of all the triangles.
func widened(triangles []r3.Triangle, margin float64) (list []halfSpace) {
	for _, t := range triangles {
		normal := r3.Cross(r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0]))
		if normal == (r3.Vec{}) {
			continue
		}
		h := halfSpace{r3.Unit(normal), math.Inf(-1)}
		for _, u := range triangles {
			h.offset = max(h.offset, r3.Dot(h.normal, u[0])+margin, r3.Dot(h.normal, u[1])+margin, r3.Dot(h.normal, u[2])+margin)
		}
		list = append(list, h)
	}
	return list
}

// clipEdges gives the ends of the parts of the triangles' edges that lie in all the half-spaces.
func clipEdges(triangles []r3.Triangle, spaces []halfSpace) (ends []r3.Vec) {
	for _, t := range triangles {
		for i, from := range t {
			to, enter, leave := t[(i+1)%3], 0.0, 1.0
			for _, h := range spaces {
				switch a, b := h.excess(from), h.excess(to); {
				case a > 0 && b > 0:
					leave = -1
				case a > 0:
					enter = max(enter, a/(a-b))
				case b > 0:
					leave = min(leave, a/(a-b))
				}
			}
			if along := r3.Sub(to, from); enter <= leave {
				ends = append(ends, r3.Add(from, r3.Scale(enter, along)), r3.Add(from, r3.Scale(leave, along)))
			}
		}
	}
	return ends
}
