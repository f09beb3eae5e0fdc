package deflate

import "encoding/binary"

// bitWriter is passed by value, which keeps it in registers.
type bitWriter struct {
	out     *[maxStream]byte
	at      uint
	waiting uint64
	count   uint // of waiting bits, below 8
}

// put writes up to 56 bits without a branch: it always stores a whole word.
func (w bitWriter) put(value uint64, size uint) bitWriter {
	w.waiting |= value << (w.count & 63)
	w.count += size
	binary.LittleEndian.PutUint64(w.out[w.at:w.at+8], w.waiting)
	return bitWriter{w.out, w.at + w.count/8, w.waiting >> (w.count & 56), w.count % 8}
}

func (w bitWriter) putSymbol(s symbol) bitWriter { return w.put(s.value(), s.size()) }

// The two distances have the codes 0 and 1. A word back is distance symbol 3. A row back is symbol
// 19, which starts at 769, with 8 extra bits.
const (
	leftDistance, aboveDistance = 3, 19

	fromLeft  symbol = 0<<8 | 1
	fromAbove symbol = (1|(4*Side-769)<<1)<<8 | 9
)

// writeHeader starts the stream's one block. Packing the table more tightly than at four bits a
// symbol would save under 100 bytes a tile.
func (c *code) writeHeader(w bitWriter) bitWriter {
	const lastBlock, dynamicCode, sizeSymbols = 1, 2, 19
	w = w.put(lastBlock, 1).put(dynamicCode, 2).put(alphabet-257, 5).put(aboveDistance, 5).put(sizeSymbols-4, 4)
	w = w.put(0, 3*3) // the three symbols that repeat a size come first, and are not used
	for range sizeSymbols - 3 {
		w = w.put(4, 3)
	}
	for _, s := range c.symbols {
		w = w.putSymbol(huffmanSymbol(int(s.size()), 4))
	}
	for _, size := range [...]int{leftDistance: 1, aboveDistance: 1} {
		w = w.putSymbol(huffmanSymbol(size, 4))
	}
	return w
}

func (c *code) writePhrases(w bitWriter, tile *Tile, phrases []phrase) bitWriter {
	rest := tile[:]
	for _, p := range phrases {
		w = c.writeLiterals(w, rest[:p.literals])
		rest = rest[p.literals+p.run:]
		distance := fromLeft
		if p.fromAbove {
			distance = fromAbove
		}
		for run := 4 * int(p.run); run > 0; {
			match := nextMatch(run)
			length := c.lengths[match]
			w = w.put(length.value()|distance.value()<<length.size(), length.size()+distance.size())
			run -= match
		}
	}
	return w
}

func (c *code) writeLiterals(w bitWriter, literals []uint32) bitWriter {
	for _, word := range literals {
		s0, s1, s2, s3 := c.symbols[byte(word)], c.symbols[byte(word>>8)], c.symbols[byte(word>>16)], c.symbols[word>>24]
		value := s0.value() | (s1.value()|(s2.value()|s3.value()<<s2.size())<<s1.size())<<s0.size()
		w = w.put(value, (s0 + s1 + s2 + s3).size())
	}
	return w
}
