package forecast

import (
	"math"

	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// Pits is what to expect of the scour on some ground.
type Pits struct {
	// Count is of those on the ground, and Planned of those in the whole scene.
	Count, Planned float64
	// Searched is the number of rocks among which planning looks for them.
	Searched float64
	// Area is that of each pit with its mound, summed, and Share the part of the ground that any of them changes.
	Area, Share float64
	// Layers is how many times over they cover the ground.
	Layers float64
}

// PitsOn takes what to expect of each group on so many square metres.
func PitsOn(s *scene.Scene, groups []place.Expected, ground float64) (p Pits) {
	for i, e := range groups {
		g := &s.Groups[i]
		perHeight := scour.DepthPerHeight(&g.Scour)
		if perHeight == 0 || e.Rocks == 0 {
			continue
		}
		_, height := Proportions(g)
		depth := float64(perHeight * height * (1 - Buried(g))) // over the length
		// The pit reaches 3 depths from the outline, and the mound is the same shape 6 depths on.
		one := place.Footprint + float64(2.8*3*depth) + float64(9*math.Pi*depth*depth)
		perSquare, most := one+min(one, float64(6*depth*(0.9+float64(6*depth)))), float64(g.Scour.MaxRocks)

		all, share, square := e.Rocks, min(most/e.Rocks, 1), e.Square/e.Rocks
		if g.Listed == nil {
			all = g.ExpectedRocks()
			p.Searched += all
			share, square = largest(g, g.Scour.DMin, most/all)
		}
		p.Count, p.Planned = p.Count+float64(e.Rocks*share), p.Planned+float64(all*share)
		p.Area += float64(e.Rocks * share * square * perSquare)
	}
	p.Layers = p.Area / ground
	p.Share = -exact.Expm1(-p.Layers)
	return p
}

// largest gives the share of a group's rocks that are over some length and among the given share of the
// largest, and the mean square of their lengths.
func largest(g *scene.Group, shortest, most float64) (share, square float64) {
	const steps = 48 // equal in the logarithm of the length
	if shortest > g.DMax {
		return 0, 0
	}
	shortest = max(shortest, g.DMin)
	shrink, sum := exact.Pow(shortest/g.DMax, 1.0/steps), 0.0
	for step, length := 0, g.DMax; step < steps && share < most; step, length = step+1, float64(length*shrink) {
		longer := min(place.ShareOver(g, length*shrink*0.99999), most)
		share, sum = longer, sum+float64((longer-share)*length*length*shrink)
	}
	return share, sum / max(share, math.SmallestNonzeroFloat64)
}

// Seconds is what the pits cost on one core, where so large a share of the cells is drawn, and so many rocks are seated.
func (p Pits) Seconds(cell, drawn, rocks float64) float64 {
	const toSearch, toPlan, perPit, perCell, perSeat = 6e-9, 1e-6, 5e-6, 4.5e-9, 0.15e-6
	measured := min(4/p.Layers+1.0/6, 1) // a pit under several deeper ones costs little
	return float64(toSearch*p.Searched) + float64(toPlan*p.Planned) + float64(perPit*p.Count) +
		float64(perCell*drawn*measured*p.Area/(cell*cell)) + float64(perSeat*rocks*p.Layers)
}
