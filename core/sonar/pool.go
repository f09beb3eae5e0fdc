package sonar

import "github.com/clast-rocks/clast/internal/simd"

// pool gathers profiles into rows of pixels, where a pixel has more than one sample.
type pool struct {
	fineness, lines int // the samples along a pixel's side, and the profiles that the row has so far
	sum             []float32
	// Of each pixel of a row of power: its mean, and the ground at its middle sample.
	power, height, backscatter []float32
	// The rocks in three rows: the one being gathered is the last.
	rows [3]tallies
}

// tallies count the samples that show each rock, for each pixel of a row.
type tallies struct {
	first []int32 // each pixel's list, as a place in all counted from 1, or 0
	all   []tally
}

type tally struct {
	rock               uint32
	samples, highlight int32
	next               int32
}

func (p *pool) reset(fineness, cols int) {
	p.fineness, p.lines = fineness, 0
	for i := 0; fineness > 1 && i < len(p.rows); i++ {
		p.rows[i].reset(cols)
	}
}

func (t *tallies) reset(cols int) {
	t.first, t.all = simd.Resize(t.first, cols), t.all[:0]
	clear(t.first)
}

// find gives nil if a pixel shows none of a rock.
func (t *tallies) find(rock uint32, col int) *tally {
	for at := t.first[col]; at != 0; at = t.all[at-1].next {
		if t.all[at-1].rock == rock {
			return &t.all[at-1]
		}
	}
	return nil
}

// addRun counts some samples of the next profile, which show a rock.
func (p *pool) addRun(rock uint32, samples span, class uint8) {
	t, k := &p.rows[2], p.fineness
	for col := samples.from / k; col*k < samples.to; col++ {
		own := t.find(rock, col)
		if own == nil {
			t.all = append(t.all, tally{rock: rock, next: t.first[col]})
			own, t.first[col] = &t.all[len(t.all)-1], int32(len(t.all))
		}
		n := int32(min(samples.to, (col+1)*k) - max(samples.from, col*k))
		if own.samples += n; class == Highlight {
			own.highlight += n
		}
	}
}

// addProfile takes samples from the first of some pixels on, and reports whether their row is complete.
func (p *pool) addProfile(power, height, backscatter []float32, pixels int) bool {
	k := p.fineness
	if p.sum = simd.Resize(p.sum, pixels*k); p.lines == 0 {
		clear(p.sum)
	}
	simd.AddScaled(p.sum, power, 1/float32(k*k))
	if p.lines == k/2 {
		p.height, p.backscatter = simd.Resize(p.height, pixels+1), simd.Resize(p.backscatter, pixels+1)
		for i := range p.height {
			p.height[i], p.backscatter[i] = height[i*k+k/2], backscatter[i*k+k/2]
		}
	}
	if p.lines++; p.lines < k {
		return false
	}
	p.power, p.lines = simd.Resize(p.power, pixels), 0
	for i := range p.power {
		p.power[i] = 0
		for _, v := range p.sum[i*k:][:k] {
			p.power[i] += v
		}
	}
	return true
}

// endRow moves on to the next row. If decide is set, it first calls show for each pixel of the row before the
// one just gathered that goes to a rock: to the one with most samples there, if rocks have half of them all,
// or if that rock has more in no neighbouring pixel. So a rock that fills no pixel still gets one.
func (p *pool) endRow(decide bool, show func(rock uint32, col int, class uint8)) {
	row := &p.rows[1]
	for col := 0; decide && col < len(row.first); col++ {
		var most tally
		total := 0
		for at := row.first[col]; at != 0; at = row.all[at-1].next {
			t := row.all[at-1]
			if total += int(t.samples); t.samples > most.samples {
				most = t
			}
		}
		switch {
		case total == 0 || 2*total < p.fineness*p.fineness && !p.isPeak(most, col):
		case 2*most.highlight >= most.samples:
			show(most.rock, col, Highlight)
		default:
			show(most.rock, col, Shadow)
		}
	}
	p.rows = [3]tallies{p.rows[1], p.rows[2], p.rows[0]}
	p.rows[2].reset(len(row.first))
}

// isPeak lets the first of equal neighbours win.
func (p *pool) isPeak(own tally, col int) bool {
	for i := range 9 {
		row, other := &p.rows[i/3], col-1+i%3
		if other < 0 || other >= len(row.first) {
			continue
		}
		if t := row.find(own.rock, other); t != nil && (t.samples > own.samples || t.samples == own.samples && i < 4) {
			return false
		}
	}
	return true
}
