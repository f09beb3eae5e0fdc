package remesh

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

// mostMended is the share of a surface's area that may be made up to close it, or dropped as stray pieces.
const mostMended = 0.1

// Mend makes a surface of triangles as files have them: corners has three indices into points for each. It joins points that
// coincide, or all but coincide along a seam, drops repeated and collapsed triangles and stray pieces, winds the
// rest outward, and closes small holes. repairs says what a user should know of that. The points' size should be about 1.
func Mend(points []space.Vec, corners []uint32) (s *Surface, repairs []string, err error) {
	s = &Surface{Points: slices.Clip(points), Corners: weld(points, corners)}
	if err = s.connect(); err == nil && s.sewSeams() {
		err = s.connect()
	}
	if err != nil {
		return nil, nil, err
	}
	pieces, turned, err := s.windAlike()
	if err != nil {
		return nil, nil, err
	}
	area, err := s.keepLargest(pieces)
	if err != nil {
		return nil, nil, err
	}
	if len(pieces) > 1 {
		repairs = append(repairs, "dropped "+count(len(pieces)-1, "stray piece"))
	}
	holes, patches := s.closeHoles()
	if patches > mostMended*area {
		return nil, nil, fmt.Errorf("it is open, and lacks about %.0f%% of its surface; close it in a mesh editor, or give it as shape_file to use its hull",
			100*patches/(area+patches))
	} else if holes > 0 {
		repairs = append(repairs, "closed "+count(holes, "hole"))
	}
	s = s.compact()
	s.splitPinches()
	if s.Moments().Volume() < 0 {
		for t := range s.Triangles() {
			s.turnOver(uint32(t))
		}
		turned = true
	}
	if turned {
		repairs = append(repairs, "turned faces that were inside out")
	}
	return s, repairs, nil
}

// connect finds the neighbours of the triangles that are worth keeping.
func (s *Surface) connect() error {
	if s.dropRepeats(); len(s.Corners) == 0 {
		return errors.New("none of its faces has three different corners; export it again")
	}
	return s.pairEdges()
}

func count(n int, thing string) string {
	if n == 1 {
		return "a " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// weld renames each corner to the first point at its place.
func weld(points []space.Vec, corners []uint32) []uint32 {
	// A table of indices, probed in turn, takes a fraction of the memory of a map from points.
	seed, first, renamed := maphash.MakeSeed(), slices.Repeat([]uint32{none}, len(points)*5/4+1), make([]uint32, len(points))
	for i, p := range points {
		slot := maphash.Comparable(seed, p) % uint64(len(first))
		for first[slot] != none && points[first[slot]] != p {
			slot = (slot + 1) % uint64(len(first))
		}
		first[slot] = min(first[slot], uint32(i))
		renamed[i] = first[slot]
	}
	welded := make([]uint32, len(corners))
	for h, v := range corners {
		welded[h] = renamed[v]
	}
	return welded
}

// dropRepeats keeps one triangle for any three points, whichever way it is wound.
func (s *Surface) dropRepeats() {
	sorted := func(t uint32) (least uint32, rest uint64) {
		a, b, c := s.Corners[3*t], s.Corners[3*t+1], s.Corners[3*t+2]
		return min(a, b, c), uint64(max(min(a, b), min(max(a, b), c)))<<32 | uint64(max(a, b, c))
	}
	first := make([]bool, s.Triangles())
	for same := range groups(s.Triangles(), len(s.Points), sorted) {
		first[same[0]] = true
	}
	kept := s.Corners[:0]
	for t, keep := range first {
		if a, b, c := s.Corners[3*t], s.Corners[3*t+1], s.Corners[3*t+2]; keep && a != b && b != c && c != a {
			kept = append(kept, a, b, c)
		}
	}
	s.Corners = kept
}

// pairEdges finds each half-edge's twin, which for now may run the same way, or be none.
func (s *Surface) pairEdges() error {
	ends := func(h uint32) (least uint32, other uint64) {
		from, to := s.Corners[h], s.Corners[next(h)]
		return min(from, to), uint64(max(from, to))
	}
	s.twins = slices.Repeat([]uint32{none}, len(s.Corners))
	for sides := range groups(len(s.Corners), len(s.Points), ends) {
		if len(sides) > 2 {
			return errors.New("more than two of its faces meet at an edge; remove the non-manifold edges in a mesh editor, or give it as shape_file to use its hull")
		} else if len(sides) == 2 {
			s.twins[sides[0]], s.twins[sides[1]] = sides[1], sides[0]
		}
	}
	return nil
}

// windAlike winds each triangle as its neighbours are, and gives the triangles of each connected piece.
func (s *Surface) windAlike() (pieces [][]uint32, turned bool, err error) {
	reached, order := make([]bool, s.Triangles()), make([]uint32, 0, s.Triangles())
	for start := range reached {
		if reached[start] {
			continue
		}
		first := len(order)
		reached[start], order = true, append(order, uint32(start))
		for i := first; i < len(order); i++ {
			for h := 3 * order[i]; h < 3*order[i]+3; h++ {
				twin := s.twins[h]
				if twin == none {
					continue
				}
				if s.Corners[h] == s.Corners[twin] {
					if reached[twin/3] {
						return nil, false, errors.New("it is twisted, so that it has no inside; mend it in a mesh editor, or give it as shape_file to use its hull")
					}
					s.turnOver(twin / 3)
					turned = true
				}
				if !reached[twin/3] {
					reached[twin/3], order = true, append(order, twin/3)
				}
			}
		}
		pieces = append(pieces, order[first:])
	}
	return pieces, turned, nil
}

// turnOver swaps the last two corners of triangle t, and with them its first and last half-edges.
func (s *Surface) turnOver(t uint32) {
	h := 3 * t
	s.Corners[h+1], s.Corners[h+2] = s.Corners[h+2], s.Corners[h+1]
	s.twins[h], s.twins[h+2] = s.twins[h+2], s.twins[h]
	for _, e := range [...]uint32{h, h + 2} {
		if s.twins[e] != none {
			s.twins[s.twins[e]] = e
		}
	}
}

// keepLargest marks the corners of all other pieces as none, and gives its area.
func (s *Surface) keepLargest(pieces [][]uint32) (float64, error) {
	areas, total := make([]float64, len(pieces)), 0.0
	for i, piece := range pieces {
		for _, t := range piece {
			areas[i] += float64(space.Normal(s.Triangle(int(t))).Length() / 2)
		}
		total += areas[i]
	}
	largest := slices.Index(areas, slices.Max(areas))
	if total-areas[largest] > mostMended*total {
		return 0, fmt.Errorf("it is in %d separate pieces; save each body as a file of its own, or join them in a mesh editor", len(pieces))
	}
	for _, t := range slices.Concat(slices.Delete(pieces[:len(pieces):len(pieces)], largest, largest+1)...) {
		copy(s.Corners[3*t:], []uint32{none, none, none})
	}
	return areas[largest], nil
}

// closeHoles fills each with a fan of triangles about the middle of its rim, and gives their area.
func (s *Surface) closeHoles() (holes int, area float64) {
	var rim []uint32
	for start := range uint32(len(s.Corners)) {
		if s.Corners[start] == none || s.twins[start] != none {
			continue
		}
		var middle space.Vec
		rim = rim[:0]
		for h := start; len(rim) == 0 || h != start; {
			rim, middle = append(rim, h), middle.Add(s.Points[s.Corners[h]])
			for h = next(h); s.twins[h] != none; {
				h = next(s.twins[h])
			}
		}
		hub, first, n := uint32(len(s.Points)), uint32(len(s.Corners)), uint32(len(rim))
		s.Points = append(s.Points, middle.Scale(1/float64(n)))
		for i, h := range rim {
			k := uint32(i)
			s.Corners = append(s.Corners, s.Corners[next(h)], s.Corners[h], hub)
			s.twins = append(s.twins, h, first+3*((k+n-1)%n)+2, first+3*((k+1)%n)+1)
			s.twins[h] = first + 3*k
			area += float64(space.Normal(s.Triangle(s.Triangles()-1)).Length() / 2)
		}
		holes++
	}
	return holes, area
}

// splitPinches gives each fan of triangles a point of its own, where several meet at one.
func (s *Surface) splitPinches() {
	visited, taken := make([]bool, len(s.Corners)), make([]bool, len(s.Points))
	for start := range uint32(len(s.Corners)) {
		if visited[start] {
			continue
		}
		v := s.Corners[start]
		if taken[v] {
			v, s.Points = uint32(len(s.Points)), append(s.Points, s.Points[v])
		} else {
			taken[v] = true
		}
		for h := start; !visited[h]; h = s.around(h) {
			visited[h], s.Corners[h] = true, v
		}
	}
}
