package kernels

// Interiors has the edges and planes of many bodies.
type Interiors struct {
	Edges  []Edge
	Planes []Plane
}

// Interior is a posed body in the form that points are tested against, with its runs of those.
type Interior struct {
	ToCube                               Pose // the dual of its pose
	FirstEdge, Edges, FirstPlane, Planes int
	// The planes are tried only on points that are less than Doubt outside the shell. 0 spares the work
	// of many planes, and Miss spares a branch that could not be predicted.
	Doubt float32
}

// Placed is a body, and where its centre lies.
type Placed struct {
	Body   Interior
	Centre Vec
}

// gauge is the factor by which a profile must grow to reach a point. It is convex, so that is the greatest over its sides.
func gauge(edges []Edge, first, n int, x, y float32) float32 {
	larger, smaller := max(abs(x), abs(y)), min(abs(x), abs(y))
	factor := edges[first].Major*larger + edges[first].Minor*smaller
	for k := range n - 1 {
		factor = max(factor, edges[first+k+1].Major*larger+edges[first+k+1].Minor*smaller)
	}
	return factor
}

// beyondShell is negative for a point inside the shell that has n edges from the first on.
func beyondShell(edges []Edge, first, n int, p Vec) float32 {
	return gauge(edges, first, n, gauge(edges, first, n, p.X, p.Y), p.Z) - 1
}

// DropInside zeroes keep for each point that lies inside any of some bodies, whose runs the caller vouches for.
func DropInside(keep []uint32, points *Vecs, in *Interiors, bodies []Placed) {
	need(in.Edges, len(in.Edges))
	need(in.Planes, len(in.Planes))
	for b := range bodies {
		body := &bodies[b].Body
		firstEdge, edges, firstPlane := body.FirstEdge, body.Edges, body.FirstPlane
		for i := range lanes(len(keep)) {
			p := body.ToCube.Project(points.At(i).Sub(bodies[b].Centre))
			excess := beyondShell(in.Edges, firstEdge, edges, p)
			if excess < body.Doubt {
				for k := range body.Planes {
					excess = max(excess, in.Planes[firstPlane+k].height(p))
				}
			}
			keep[i] &^= uint32(int32(bits(excess)) >> 31)
		}
	}
}
