package deflate

import "encoding/binary"

// cursor is a place in the stream. It is passed by value, which keeps it in registers.
type cursor struct {
	at      uint
	waiting uint64
	count   uint32 // of waiting bits
}

func (w cursor) add(s symbol) cursor {
	return cursor{w.at, w.waiting | uint64(s.value)<<(w.count&63), w.count + s.size}
}

// flush leaves under eight bits waiting. It always stores a whole word, so it needs no branch.
func (e *Encoder) flush(w cursor) cursor {
	at := w.at % maxStream // which spares the bounds check
	binary.LittleEndian.PutUint64(e.out[at:at+8], w.waiting)
	return cursor{at + uint(w.count/8), w.waiting >> (w.count & 56), w.count % 8}
}

func (e *Encoder) put(w cursor, s symbol) cursor { return e.flush(w.add(s)) }

// writeHeader starts the stream's one block. Packing the table more tightly than at four bits a
// symbol would save under 100 bytes a tile.
func (e *Encoder) writeHeader(w cursor, unit uint) cursor {
	const lastBlock, dynamicCode, sizeSymbols = 1, 2, 19
	for _, field := range []symbol{
		{lastBlock, 1}, {dynamicCode, 2}, {alphabet - 257, 5}, {aboveDistance, 5}, {sizeSymbols - 4, 4},
		{0, 3 * 3}, // the three symbols that repeat a size come first, and are not used
	} {
		w = e.put(w, field)
	}
	for range sizeSymbols - 3 {
		w = e.put(w, symbol{4, 3})
	}
	for _, s := range &e.code.symbols {
		w = e.put(w, huffmanSymbol(int(s.size), 4))
	}
	distances := [...]int{aboveDistance: 1}
	distances[unit-1] = 1
	for _, size := range distances {
		w = e.put(w, huffmanSymbol(size, 4))
	}
	return w
}

func (e *Encoder) writePhrases(w cursor, tile *Tile, phrases []phrase) cursor {
	symbols := &e.code.symbols
	for i := range phrases {
		p := &phrases[i]
		at, end := uint(p.start), uint(p.start+p.literals)
		if p.literals > 3 {
			w, at = e.writeFours(w, tile[at:end]), end-uint(p.literals%4)
		}
		// Up to three are left. How many could not be predicted, so all three are coded, and some as nothing.
		left := int32(end - at)
		a, b, c := symbols[tile[at%size]].unless(left-1), symbols[tile[(at+1)%size]].unless(left-2), symbols[tile[(at+2)%size]].unless(left-3)
		w = e.flush(w.add(a.then(b)).add(c))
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
	return symbol{s.value &^ uint32(n>>31), s.size &^ uint32(n>>31)}
}

// writeFours spells out bytes, but for the last few that make no four.
func (e *Encoder) writeFours(w cursor, literals []byte) cursor {
	symbols := &e.code.symbols
	for i := 0; i < len(literals)-3; i += 4 {
		w = w.add(symbols[literals[i]].then(symbols[literals[i+1]]))
		w = e.flush(w.add(symbols[literals[i+2]].then(symbols[literals[i+3]])))
	}
	return w
}
