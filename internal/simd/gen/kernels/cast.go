package kernels

// Miss is the depth of a ray that meets nothing.
const Miss = 1e30

// Rays are parallel rays through a rectangle of cells, in the frame of a body's cube.
type Rays struct {
	Origin, Col, Row, Direction Vec
	// The rays run row by row from the cell (FirstCol, FirstRow), Width to a row.
	FirstCol, FirstRow, Width float32
	// The depths at which a ray crosses the planes that it enters and leaves by, from its cell.
	Entries, Exits []Linear
	// The body lies within a sphere of this squared radius.
	Bound float32

	// A ray is inside the body, if at all, between the depths Near and Far. It is settled once
	// Near is no less than Far.
	From      Vecs
	Near, Far []float32
}

// maxSteps only guards the loop. A ray that grazes a shell of 256 meridians takes about ten.
const maxSteps = 32

// CastRays sets Near to the depth at which each ray enters the body, or to Miss. Without edges, the body has no shell.
// It counts the rays that are still unsettled, which is none unless maxSteps was too few.
func CastRays(r *Rays, edges []Edge) (unsettled int) {
	need(edges, len(edges))
	perWidth, perSpeed := 1/r.Width, 1/r.Direction.Dot(r.Direction)
	for i := range lanes(len(r.Near)) {
		r.start(i, perWidth, perSpeed)
	}
	unsettled = len(edges)
	for range maxSteps {
		if unsettled <= 0 {
			break
		}
		unsettled = 0
		for i := range lanes(len(r.Near)) {
			if near, far := r.Near[i], r.Far[i]; near < far {
				next, arrived, closing := r.step(i, near, edges)
				moving := !arrived && closing && next < far
				r.Near[i], r.Far[i] = choose(moving, next, choose(arrived, near, Miss)), choose(moving, far, near)
				if moving {
					unsettled++
				}
			}
		}
	}
	return unsettled
}

// start narrows a ray down to the bounding sphere and the planes.
func (r *Rays) start(i int, perWidth, perSpeed float32) {
	rows := floor((float32(i) + 0.5) * perWidth)
	col, row := r.FirstCol+(float32(i)-rows*r.Width), r.FirstRow+rows
	from := r.Origin.Add(r.Col.Scale(col).Add(r.Row.Scale(row)))
	r.From.Set(i, from)

	middle := -from.Dot(r.Direction) * perSpeed
	closest := from.Add(r.Direction.Scale(middle))
	room := r.Bound - closest.Dot(closest)
	half := sqrt(max(room, 0) * perSpeed)
	near, far := middle-half, middle+half
	for _, entry := range r.Entries {
		near = max(near, entry.at(col, row))
	}
	for _, exit := range r.Exits {
		far = min(far, exit.at(col, row))
	}
	r.Near[i], r.Far[i] = choose(room > 0 && near < far, near, Miss), far
}

// step finds where a ray meets the plane of the shell's face that it lies behind. This is Newton's method on a
// convex, piecewise linear function, so it never overshoots and ends on the very face that the ray enters by. A
// shell is its profile swept round itself, so two searches of the profile find a face.
func (r *Rays) step(i int, near float32, edges []Edge) (next float32, arrived, closing bool) {
	p := r.From.At(i).Add(r.Direction.Scale(near))
	a, b, radius := facing(edges, abs(p.X), abs(p.Y))
	outward, upward, scale := facing(edges, radius, abs(p.Z))
	level := a*timesSignOf(r.Direction.X, p.X) + b*timesSignOf(r.Direction.Y, p.Y)
	excess, recession := scale-1, outward*level+upward*timesSignOf(r.Direction.Z, p.Z)
	next = near - excess/recession
	return next, excess < 4e-6 || next == near, recession < 0
}

// Edge is a side of a shell's profile between the x axis and the diagonal: the line
// Major·x + Minor·y = 1, which begins where y/x is Slope.
type Edge struct{ Slope, Major, Minor float32 }

// facing gives the line a·x + b·y = 1 of the profile's side that a point of the first quadrant lies behind, and
// a·x + b·y at that point. The profile is symmetric about the diagonal.
func facing(edges []Edge, x, y float32) (a, b, value float32) {
	larger, smaller := max(x, y), min(x, y)
	major, minor := edges[0].Major, edges[0].Minor
	for k := range len(edges) - 1 {
		if edge := edges[k+1]; smaller > larger*edge.Slope {
			major, minor = edge.Major, edge.Minor
		}
	}
	return choose(x > y, major, minor), choose(x > y, minor, major), major*larger + minor*smaller
}

// Imprint is one body's depths below the level Top, in rows of Width, to be drawn on layers whose
// rows are Stride apart.
type Imprint struct {
	Depth               []float32
	Top                 float32
	Width, Rows, Stride int
}

// Stamp raises each height to the imprint's where that is higher, and gives those cells to id.
func Stamp(height []float32, owner []uint32, p *Imprint, id uint32) {
	need(height, (p.Rows-1)*p.Stride+padded(p.Width))
	need(owner, (p.Rows-1)*p.Stride+padded(p.Width))
	need(p.Depth, (p.Rows-1)*p.Width+padded(p.Width))
	width := int32(p.Width)
	for row := range p.Rows {
		from, to := row*p.Width, row*p.Stride
		for i := range lanes(p.Width) {
			// Both layers are read first: a processor takes a load for the store before it, if they are whole pages apart.
			z, old, oldOwner := p.Top-p.Depth[from+i], height[to+i], owner[to+i]
			higher := z > old && int32(i) < width
			height[to+i], owner[to+i] = choose(higher, z, old), choose(higher, id, oldOwner)
		}
	}
}

// CountWithin counts the ids from first up to first + n.
func CountWithin(ids []uint32, first, n uint32) (count int) {
	for i := range lanes(len(ids)) {
		if ids[i]-first < n {
			count++
		}
	}
	return count
}
