package scour

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/discgrid"
)

// search finds the pits that lie on an area, for one goroutine.
type search struct {
	pits *Pits

	// The pits on the ground that expect was given, and a grid of them, which is quicker to search than all.
	expected core.Box
	local    []localPit
	grid     discgrid.Grid

	found []uint32
}

type localPit struct {
	ground core.Box
	index  uint32
}

func (s *search) expect(area core.Box) {
	s.expected, s.local = area, s.local[:0]
	widths := 0.0
	s.pits.index.Any(area, func(i int) bool {
		ground := s.pits.pits[i].ground()
		s.local, widths = append(s.local, localPit{ground, uint32(i)}), widths+ground.Width()
		return false
	})
	s.grid.Reset(area, len(s.local), widths/float64(len(s.local)+1)/2)
	for i := range s.local {
		s.grid.Add(s.discRound(s.local[i].ground))
	}
}

func (s *search) discRound(b core.Box) discgrid.Disc {
	x, y := b.Centre()
	return discgrid.Disc{X: float32(x - s.expected.XMin), Y: float32(y - s.expected.YMin), Radius: float32(0.71 * max(b.Width(), b.Height()))}
}

// touching gives the indices of the pits whose hollows or mounds may lie on an area. The list is valid until the next call.
func (s *search) touching(area core.Box) []uint32 {
	if s.found = s.found[:0]; !s.expected.Contains(area.XMin, area.YMin) || !s.expected.Contains(area.XMax, area.YMax) {
		s.pits.index.Any(area, func(i int) bool { s.found = append(s.found, uint32(i)); return false })
		return s.found
	}
	near := s.grid.Search(s.found, s.discRound(area))
	s.found = near[:0]
	for _, k := range near {
		if p := &s.local[k]; p.ground.Touches(area) {
			s.found = append(s.found, p.index)
		}
	}
	return s.found
}

// outlinesWithin is touching for the pits whose outlines may come within a distance of an area.
func (s *search) outlinesWithin(area core.Box, distance float32) []uint32 {
	near := s.touching(area.Grow(s.pits.beyondIndex(distance)))
	s.found = near[:0]
	for _, i := range near {
		if s.pits.pits[i].within(distance).Touches(area) {
			s.found = append(s.found, i)
		}
	}
	return s.found
}
