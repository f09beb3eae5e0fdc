package remesh

import (
	"slices"
	"testing"

	"github.com/clast-rocks/clast/internal/space"
)

// FuzzMend damages a ring. Each three bytes name a corner and the point that it moves to, a triangle to
// add, or a point to move onto, or all but onto, another.
func FuzzMend(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{0, 5, 9, 1, 7, 30, 2, 3, 4, 3, 8, 9})
	f.Fuzz(func(t *testing.T, script []byte) {
		points, corners := ring(6)
		for step := range slices.Chunk(script[:len(script)/3*3], 3) {
			a, b := int(step[1]), int(step[2])%len(points)
			switch step[0] % 4 {
			case 0:
				corners[(a+int(step[0]/4)<<8)%len(corners)] = uint32(b)
			case 1:
				corners = append(corners, uint32(a%len(points)), uint32(b), uint32(int(step[0]/4)%len(points)))
			case 2:
				points[a%len(points)] = points[b].Add(space.Vec{X: float64(step[0]/4) * 1e-7})
			case 3:
				at := 3 * (a % (len(corners) / 3))
				corners[at] = corners[at+1]
			}
		}
		s, _, err := Mend(points, corners)
		if err != nil {
			return
		}
		tunnels := 1 - (2*len(s.Points)-s.Triangles())/4
		checkClosed(t, s, tunnels)
		z := NewSimplifier(s)
		z.Reduce(12)
		checkClosed(t, z.Surface(), tunnels)
	})
}
