package gravel

import (
	"image"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/exact"
)

// sampleSize is that of the sample map, in tiles.
var sampleSize = image.Pt(24, 14)

// noTile marks a cell of a map that has no gravel.
const noTile = -1

// sampleMap lays a winding path and an island, in random variants. It gives each cell's index in Tiles, row after row.
func (s *Tileset) sampleMap() (cells []int) {
	inGravel := func(x, y int) Corners {
		wave, _ := exact.SincosDeg(float64(22 * x))
		path := float64(y) - 4.2 - float64(2.4*wave)
		island := (2*x-25)*(2*x-25) + 4*(2*y-21)*(2*y-21)
		return Corners(bit.Of(path*path < 1.5 || island < 150))
	}
	var variants [allCorners + 1][]int
	for tile, c := range s.Tiles {
		variants[c] = append(variants[c], tile)
	}
	variants[0] = []int{noTile}
	rng := s.seed.Stream()
	for y := range sampleSize.Y {
		for x := range sampleSize.X {
			c := inGravel(x, y)*TopLeft | inGravel(x+1, y)*TopRight | inGravel(x, y+1)*BottomLeft | inGravel(x+1, y+1)*BottomRight
			cells = append(cells, variants[c][rng.Int(len(variants[c]))])
		}
	}
	return cells
}
