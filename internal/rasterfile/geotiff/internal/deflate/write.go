package deflate

import "encoding/binary"

// cursor is a place in the stream. It is passed by value, which keeps it in registers.
type cursor struct {
	at      uint
	waiting symbol // with bits that are already written below it
}

// put leaves under eight bits waiting. It always stores a whole word, so it needs no branch.
func (e *Encoder) put(w cursor, s symbol) cursor {
	all, at := w.waiting.then(s), w.at%maxStream // which spares the bounds check
	binary.LittleEndian.PutUint64(e.out[at:at+8], all.top>>(-all.size&63))
	return cursor{at + uint(all.size/8), symbol{all.top, all.size % 8}}
}

// writeHeader starts the stream's one block. Packing the table more tightly than at four bits a
// symbol would save under 100 bytes a tile.
func (e *Encoder) writeHeader(w cursor, unit uint) cursor {
	const lastBlock, dynamicCode, sizeSymbols = 1, 2, 19
	for _, s := range [...]symbol{
		field(lastBlock, 1), field(dynamicCode, 2), field(alphabet-257, 5), field(aboveDistance, 5), field(sizeSymbols-4, 4),
		field(0, 3*3), // the three symbols that repeat a size come first, and are not used
	} {
		w = e.put(w, s)
	}
	for range sizeSymbols - 3 {
		w = e.put(w, field(4, 3))
	}
	for _, size := range &e.code.sizes {
		w = e.put(w, huffmanSymbol(int(size), 4))
	}
	distances := [...]int{aboveDistance: 1}
	distances[unit-1] = 1
	for _, size := range distances {
		w = e.put(w, huffmanSymbol(size, 4))
	}
	return w
}

func (e *Encoder) writePhrases(w cursor, tile *Tile, phrases []phrase) cursor {
	code := &e.code
	for i := range phrases {
		p := &phrases[i]
		at, end := uint(p.start), uint(p.start+p.literals)
		if p.literals > 3 {
			w, at = e.writeFours(w, tile[at:end]), end-uint(p.literals&3)
		}
		// Up to three are left. How many could not be predicted, so all three are coded, and some as nothing.
		left := int32(end - at)
		a, b, c := code.literal(tile[at%size]).unless(left-1), code.literal(tile[(at+1)%size]).unless(left-2), code.literal(tile[(at+2)%size]).unless(left-3)
		w = e.put(w, a.then(b).then(c))
		for run := int(p.run); run > 0; {
			match := nextMatch(run)
			w = e.put(w, e.code.matches[p.neighbour][match])
			run -= match
		}
	}
	return w
}

// unless is no bits at all if n is negative.
func (s symbol) unless(n int32) symbol {
	return symbol{s.top &^ uint64(n>>31), s.size &^ uint32(n>>31)}
}

// writeFours spells out bytes, but for the last few that make no four.
func (e *Encoder) writeFours(w cursor, literals []byte) cursor {
	for i, c := 0, &e.code; i < len(literals)-3; i += 4 {
		w.waiting = w.waiting.then(c.literal(literals[i]).then(c.literal(literals[i+1])))
		w = e.put(w, c.literal(literals[i+2]).then(c.literal(literals[i+3])))
	}
	return w
}
