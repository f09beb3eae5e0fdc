package render

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

const (
	white = iota
	red
	blue

	side     = 200 // pixels
	eyeAbove = 20.0
)

// fromAbove shows ten metres of the plane z = 0 round a point, with east to the right and the sun in the west.
func fromAbove(middle space.Vec, sunDegrees float64) *Canvas {
	sin, cos := math.Sincos(sunDegrees * math.Pi / 180)
	return NewCanvas(Setting{
		Width: side, Height: side, Scale: 10, Sun: space.Vec{X: -cos, Z: sin},
		Camera:   Camera{Eye: middle.Add(space.Vec{Z: eyeAbove}), Right: space.Vec{X: 1}, Up: space.Vec{Y: 1}, Forward: space.Vec{Z: -1}, Focal: eyeAbove / 10},
		Shadowed: []space.Vec{middle.Add(space.Vec{X: -5, Y: -5}), middle.Add(space.Vec{X: 5, Y: 5, Z: 3})},
		Paints:   []Paint{white: {Colour: space.Vec{X: 0.3, Y: 0.3, Z: 0.3}}, red: {Colour: space.Vec{X: 0.3}}, blue: {Colour: space.Vec{Z: 0.3}}},
	})
}

// sheet runs from south to north, through some points (x, z) from west to east.
func sheet(origin space.Vec, points ...[2]float32) *mesh.Mesh {
	m := &mesh.Mesh{Origin: origin.Array()}
	for i, p := range points {
		m.X, m.Y, m.Z = append(m.X, p[0], p[0]), append(m.Y, -6, 6), append(m.Z, p[1], p[1])
		if v := uint32(2 * i); i > 0 {
			m.A, m.B, m.C = append(m.A, v-2, v-2), append(m.B, v, v+1), append(m.C, v+1, v-1)
		}
	}
	return m
}

// middleRow gives the red, green and blue of each pixel.
func middleRow(c *Canvas) [][]byte {
	row := make([]byte, 3*side)
	c.Light().Rows(row, side/2, side/2+1)
	return slices.Collect(slices.Chunk(row, 3))
}

// column is where the point (x, z) is seen.
func column(x, z float64) float64 { return side/2 + x*side/10*eyeAbove/(eyeAbove-z) }

func TestAShadowIsAsLongAsHeightOverTheTangentOfTheSun(t *testing.T) {
	const height = 2
	for _, origin := range []space.Vec{{}, {X: 556_000, Y: 5_394_000, Z: -9000}} {
		for _, degrees := range []float64{25, 40, 60} {
			c := fromAbove(origin, degrees)
			c.Add(sheet(origin, [2]float32{-6, 0}, [2]float32{6, 0}), white, 0)
			c.Add(sheet(origin, [2]float32{-1, 0}, [2]float32{-1, height}, [2]float32{0, height}, [2]float32{0, 0}), red, 0)
			row := middleRow(c)
			lit, dark := row[side-5][1], row[side/2+15][1]
			end := side/2 + slices.IndexFunc(row[side/2:], func(p []byte) bool { return p[1] > lit/2+dark/2 })
			if want := column(height/math.Tan(degrees*math.Pi/180), 0); dark > lit/4*3 || math.Abs(float64(end)-want) > 2 {
				t.Errorf("at %v, a sun %g° up: shadow %d and light %d meet at column %d, want %.1f", origin, degrees, dark, lit, end, want)
			}
			if sunward := row[20][1]; sunward != lit {
				t.Errorf("at %v, a sun %g° up: the sunward ground is %d, want %d", origin, degrees, sunward, lit)
			}
		}
	}
}

func TestTheNearerSurfaceIsSeenWhicheverCameFirst(t *testing.T) {
	// The sheets cross at x = 1, z = 1.
	sheets := map[uint8]*mesh.Mesh{red: sheet(space.Vec{}, [2]float32{-7, 5}, [2]float32{7, -2}), blue: sheet(space.Vec{}, [2]float32{-7, -3}, [2]float32{7, 4})}
	for _, order := range [][]uint8{{red, blue}, {blue, red}} {
		c := fromAbove(space.Vec{}, 60)
		for _, paint := range order {
			c.Add(sheets[paint], paint, 0)
		}
		for x, p := range middleRow(c) {
			if east := float64(x) + 0.5 - column(1, 1); math.Abs(east) > 1 && ((p[0] > 0) != (east < 0) || (p[2] > 0) != (east > 0)) {
				t.Fatalf("order %v: column %d is %v", order, x, p)
			}
		}
	}
}

func TestAnEdgeThroughAPixelGivesItAShareOfEachSide(t *testing.T) {
	c := fromAbove(space.Vec{}, 60)
	c.Add(sheet(space.Vec{}, [2]float32{-6, 0}, [2]float32{0.025, 0}), red, 0)
	c.Add(sheet(space.Vec{}, [2]float32{0.025, 0}, [2]float32{6, 0}), blue, 0)
	row := middleRow(c)
	// Half the light is 1/√2 of the byte.
	if got, want := float64(row[side/2][0]), float64(row[side/2-1][0])/math.Sqrt2; math.Abs(got-want) > 1 || row[side/2+1][0] != 0 {
		t.Errorf("the pixels at the edge are %v, want a red of %.0f in the middle", row[side/2-1:side/2+2], want)
	}
}

func TestOnlyABendPastTheCreaseIsAnEdge(t *testing.T) {
	roof := sheet(space.Vec{}, [2]float32{-6, -1}, [2]float32{0, 0}, [2]float32{6, -1}) // it bends by 18.9°
	for crease, sharp := range map[float64]bool{18: true, 20: false, shading.Smooth: false} {
		c := fromAbove(space.Vec{}, 30)
		c.Add(roof, white, crease)
		row := middleRow(c)
		step, all := int(row[side/2-1][1])-int(row[side/2][1]), int(row[0][1])-int(row[side-1][1])
		if all < 15 || sharp && step != all || !sharp && step > 2 {
			t.Errorf("crease %g: the light falls by %d in all, and by %d at the ridge", crease, all, step)
		}
	}
}

func TestTheFloorOfAJointIsDarkerThanOpenGround(t *testing.T) {
	c := fromAbove(space.Vec{}, 89) // no shadow falls
	c.Add(sheet(space.Vec{}, [2]float32{-6, 0.4}, [2]float32{-0.2, 0.4}, [2]float32{-0.1, 0}, [2]float32{0.1, 0}, [2]float32{0.2, 0.4}, [2]float32{6, 0.4}), white, 0)
	row := middleRow(c)
	if floor, open := row[side/2], row[20]; floor[1] > open[1]/10*9 || !bytes.Equal(open, row[side/2+10]) {
		t.Errorf("the floor is %v, its rim %v and open ground %v", floor, row[side/2+10], open)
	}
}

func TestAFanOfTrianglesCoversEachSampleOnce(t *testing.T) {
	const n = 16
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 200 {
		hub := point{x: r.Float64() * n, y: r.Float64() * n}
		if trial%2 == 0 { // edges then run through samples
			hub = point{x: float64(r.IntN(n)), y: float64(r.IntN(n))}
		}
		rim := []point{{x: -4, y: -4}, {x: -4, y: hub.y}, {x: -4, y: 20}, {x: hub.x, y: 20}, {x: 20, y: 20}, {x: 20, y: -4}, {x: -4, y: -4}}
		var covers [n * n]int
		for i := range rim[1:] {
			tri := newTriangle(hub, rim[i], rim[i+1])
			for _, s := range tri.spans(nil, n, n) {
				for x := s.left; x < s.right; x++ {
					covers[s.y*n+x]++
				}
			}
		}
		if slices.Min(covers[:]) != 1 || slices.Max(covers[:]) != 1 {
			t.Fatalf("round %v: %v", hub, covers)
		}
	}
}
