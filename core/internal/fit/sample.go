package fit

import (
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/random"
)

// Sample is what was measured of some rocks.
type Sample struct {
	Count   int
	Rocks   []scene.Listed // at most sampleSize of them, in random order
	Lengths []float64      // of all that have one, in ascending order
	Rings   []Ring
}

// sampleSize is how many picks serve for all but the sizes. More would cost time, and change no estimate by a per cent.
const sampleSize = 200_000

// Quartiles are those of the lengths.
func (s *Sample) Quartiles() [3]float64 { return quartiles(s.Lengths) }

func quartiles(sorted []float64) (q [3]float64) {
	for i := range min(len(q), len(sorted)) {
		q[i] = sorted[(i+1)*(len(sorted)-1)/4]
	}
	return q
}

// add keeps Rocks a fair sample of all that were added (Algorithm R of Vitter 1985), and leaves Lengths to be sorted.
func (s *Sample) add(rock *scene.Listed, draws *random.Stream) {
	if s.Count++; rock.Length > 0 {
		s.Lengths = append(s.Lengths, float64(rock.Length))
	}
	k := draws.Int(s.Count)
	if s.Count <= sampleSize {
		s.Rocks = append(s.Rocks, *rock)
		s.Rocks[s.Count-1] = s.Rocks[k]
	}
	if k < sampleSize {
		s.Rocks[k] = *rock
	}
}

// shuffle makes any first part of a list a fair sample of it.
func shuffle(rocks []scene.Listed) {
	draws := random.Seed(0).Stream()
	for i := range rocks {
		k := draws.Int(i + 1)
		rocks[i], rocks[k] = rocks[k], rocks[i]
	}
}

// placesOf gives those of the first rocks, up to some number.
func placesOf(rocks []scene.Listed, most int) [][2]float64 {
	places := make([][2]float64, min(len(rocks), most))
	for i := range places {
		places[i] = [2]float64{rocks[i].X, rocks[i].Y}
	}
	return places
}
