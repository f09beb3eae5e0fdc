package deflate

import (
	"math/bits"
	"slices"
)

// maxBits is the longest code. Four of them and seven waiting bits fit in a word of 64.
const maxBits = 14

// symbol is some bits to write, at the top of a word, and their number.
type symbol struct {
	top  uint64
	size uint32
}

// field is the low bits of a value.
func field(value, size int) symbol { return symbol{uint64(value) << (64 - size), uint32(size)} }

// then is one symbol followed by another.
func (s symbol) then(next symbol) symbol {
	return symbol{s.top>>(next.size&63) | next.top, s.size + next.size}
}

// code is a Huffman code for one tile.
type code struct {
	tops    [alphabet]uint64
	sizes   [alphabet]uint32
	matches [2][longestMatch + 1]symbol // by neighbour and length, with all their extra bits
}

func (c *code) symbol(s int) symbol { return symbol{c.tops[s], c.sizes[s]} }

func (c *code) literal(b byte) symbol { return c.symbol(int(b)) }

// symbolBits is the width of a symbol's number, which stands below its count in a key.
const symbolBits = 9

// sortByCount sorts keys that are in the order of their symbols. Comparing them would take four times as long.
func sortByCount(keys *[alphabet]uint32) {
	const digitBits, digits = 6, 1 << 6
	for shift, most := uint(symbolBits), slices.Max(keys[:]); uint64(most)>>shift > 0; shift += digitBits {
		var next [digits + 1]uint16
		for _, key := range keys {
			next[key>>shift%digits+1]++
		}
		for digit := range digits {
			next[digit+1] += next[digit]
		}
		for _, key := range *keys {
			at := &next[key>>shift%digits]
			keys[*at] = key
			*at++
		}
	}
}

// fit gives every symbol a code, since the counts come from a sample.
func (c *code) fit(counts [alphabet]uint32) {
	var sorted, weights [alphabet]uint32
	var total uint32
	for s, n := range counts {
		sorted[s] = n<<symbolBits | uint32(s)
		total += n
	}
	sortByCount(&sorted)

	// Raising the smallest weights shortens the longest codes.
	var sizes [alphabet]uint8
	for floor := total>>(maxBits-1) + 1; ; floor *= 2 {
		for i, key := range sorted {
			weights[i] = max(key>>symbolBits, floor)
		}
		if depths := treeDepths(&weights); slices.Max(depths[:]) <= maxBits {
			for i, key := range sorted {
				sizes[key&(1<<symbolBits-1)] = depths[i]
			}
			break
		}
	}
	c.assign(&sizes)
}

// treeDepths builds Huffman's tree over rising weights, with van Leeuwen's two queues.
func treeDepths(weights *[alphabet]uint32) [alphabet]uint8 {
	const nodes = 2*alphabet - 1
	var weight [nodes]uint32
	var parent [nodes]uint16
	copy(weight[:], weights[:])
	leaf, inner := 0, alphabet
	for node := alphabet; node < nodes; node++ {
		for range 2 {
			child := inner
			if leaf < alphabet && (inner == node || weight[leaf] <= weight[inner]) {
				child = leaf
				leaf++
			} else {
				inner++
			}
			weight[node] += weight[child]
			parent[child] = uint16(node)
		}
	}
	var depth [nodes]uint8
	for node := nodes - 2; node >= 0; node-- {
		depth[node] = depth[parent[node]] + 1
	}
	return [alphabet]uint8(depth[:])
}

// assign makes the canonical code with the given sizes (RFC 1951, section 3.2.2).
func (c *code) assign(sizes *[alphabet]uint8) {
	var count, next [maxBits + 1]int
	for _, size := range sizes {
		count[size]++
	}
	for size := 1; size <= maxBits; size++ {
		next[size] = (next[size-1] + count[size-1]) << 1
	}
	for s, size := range sizes {
		c.tops[s], c.sizes[s] = huffmanSymbol(next[size], int(size)).top, uint32(size)
		next[size]++
	}
	for length := shortestMatch; length <= longestMatch; length++ {
		s, extra := lengthSymbol(length)
		start := c.symbol(s).then(field(length-shortestMatch, extra))
		c.matches[fromLeft][length] = start.then(field(0, 1))
		c.matches[fromAbove][length] = start.then(field(1, 1)).then(field(rowBytes-aboveBase, aboveExtraBits))
	}
}

// huffmanSymbol reverses a code, since deflate packs those from their top bit.
func huffmanSymbol(value, size int) symbol {
	return symbol{bits.Reverse64(uint64(value)), uint32(size)}
}
