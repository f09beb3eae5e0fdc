package report

import "testing"

func tally(g *Group, rocks ...[4]float32) []int64 {
	counts := make([]int64, Counters)
	for _, v := range rocks {
		for _, counter := range Bins(g, float64(v[0]), float64(v[1]), float64(v[2]), float64(v[3])) {
			counts[counter]++
		}
	}
	return counts
}

func TestSizePointsCountTheLongerRocks(t *testing.T) {
	g := &Group{DMin: 0.1, DMax: 3}
	var rocks [][4]float32
	for length := float32(0.1); length <= 3; length += 0.0137 {
		rocks = append(rocks, [4]float32{length, 0.1, 0.1})
	}
	points := longerThan(g, tally(g, rocks...)[:sizeBins])
	if len(points) != sizeBins {
		t.Fatalf("%d points", len(points))
	}
	for _, p := range points {
		want := 0.0
		for _, r := range rocks {
			if float64(r[0]) >= p.X {
				want++
			}
		}
		if p.Y != want {
			t.Errorf("%g rocks of %g m or more, want %g", p.Y, p.X, want)
		}
	}
}

func TestAColumnIsARodAndAnAxisPointsBothWays(t *testing.T) {
	counts := tally(&Group{DMin: 1, DMax: 1}, [4]float32{1, 0.85, 2.4, 88}, [4]float32{1, 0.85, 2.4, 272}, [4]float32{1, 0.85, 2.4, -90})
	// b/a is 0.417 and c/b is 0.85.
	if rod, east := counts[firstShape+12*ratioBins+25], counts[firstHeading+headingBins/2]; rod != 3 || east != 3 {
		t.Errorf("%d rods, %d heading east", rod, east)
	}
}

func TestEachPanelShowsItsRocks(t *testing.T) {
	groups := []Group{{DMin: 0.001, DMax: 200, ShareLonger: func(d float64) float64 { return 1e-3 / d }}, {DMin: 1.1, DMax: 1.1}, {DMin: 1.1, DMax: 1.1}}
	for i, counts := range [][]int64{tally(&groups[0], [4]float32{1, 0.5, 0.3}), tally(&groups[1], [4]float32{1.1, 1, 1}), tally(&groups[2]), nil} {
		picture := Charts(groups, i, counts)
		var marked [3]bool
		for at := range Width * Height {
			if red, _, blue, _ := picture.At(at%Width, at/Width).RGBA(); blue > red {
				marked[at%Width*3/Width] = true
			}
		}
		if want := i < 2; marked != [3]bool{want, want, want} {
			t.Errorf("group %d: panels with marks: %v", i, marked)
		}
	}
}
