package deflate

import "math/bits"

// Deflate's alphabet has the 256 bytes, the end of the block, and the lengths of matches.
const (
	endOfBlock = 256
	alphabet   = 286

	shortestMatch = 3
	longestMatch  = 258
)

// Only two distances are used, and their symbols get the codes 0 and 1. That of a distance up to 4 is
// one less than it. These describe the distance of a row.
const (
	aboveDistance  = 19
	aboveBase      = 769 // the shortest distance of that symbol
	aboveExtraBits = 8
)

// lengthSymbol gives the symbol for a match of some bytes, and the number of extra bits that follow
// it. Those are the low bits of length − 3.
func lengthSymbol(length int) (symbol, extra int) {
	if length == longestMatch {
		return alphabet - 1, 0
	}
	n := length - shortestMatch
	extra = max(bits.Len(uint(n))-3, 0)
	return endOfBlock + 1 + 4*extra + n>>extra, extra
}

// nextMatch is the length of the first match of a run of bytes. It never leaves too few for another.
func nextMatch(run int) int {
	if run > longestMatch && run < longestMatch+shortestMatch {
		return run - shortestMatch
	}
	return min(run, longestMatch)
}

// countSymbols estimates how often each symbol occurs. Counting every byte would take as long as
// coding it, so a tile with many is sampled.
func countSymbols(tile *Tile, phrases []phrase) (counts [alphabet]uint32) {
	const sampleBytes, samplePhrases = 4096, 1024
	// Odd steps and strides do not fall into step with words or rows.
	step := len(phrases)/samplePhrases | 1
	var literals, next int32
	for i := 0; i < len(phrases); i += step {
		literals += phrases[i].literals
	}
	stride := literals/sampleBytes | 1
	for i := 0; i < len(phrases); i += step {
		p := &phrases[i]
		for ; next < p.literals; next += stride {
			counts[tile[p.start+next]] += uint32(stride)
		}
		next -= p.literals
		counts[alphabet-1] += uint32(p.run / longestMatch)
		symbol, _ := lengthSymbol(max(int(p.run%longestMatch), shortestMatch))
		counts[symbol]++
	}
	return counts
}
