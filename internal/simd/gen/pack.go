package main

import "math/bits"

// AVX-512 packs the true lanes of a mask by itself. The other back ends look the mask up in a table.

// packOrder emits an opPackOrder or an opRank.
func (x x86) packOrder(in instruction, dst string) {
	if x.wide {
		x.toK1(in.a)
		x.put("VMOVUPS", "table<>+0(SB)", "Z0")
		x.put(map[op]string{opPackOrder: "VPCOMPRESSD.Z", opRank: "VPEXPANDD.Z"}[in.op], "Z0", "K1", dst)
		return
	}
	// A row has a byte for each lane, with its source in the low half and its rank in the high.
	for m := uint(len(x.packs) / 2); m < 1<<8; m++ {
		var row int64
		for lane := range 8 {
			row |= (nthLane(m, lane) | rank(m, lane)<<4) << (8 * lane)
		}
		x.packs = append(x.packs, row&0xffffffff, row>>32)
	}
	x.maskBits(in.a)
	x.put("LEAQ", "packs<>(SB)", "DX")
	x.put("VPMOVZXBD", "(DX)(AX*8)", dst)
	if in.op == opRank {
		x.put("VPSRLD", "$4", dst, dst)
	}
}

// packOrder emits an opPackOrder or an opRank.
func (n neon) packOrder(in instruction, dst string) {
	// The table has each lane's bit, and then for each mask a vector of source bytes and one of ranks.
	if n.packs == nil {
		n.packs = []int64{1, 2, 4, 8}
		for m := range uint(1 << neonLanes) {
			for lane := range neonLanes {
				n.packs = append(n.packs, 0x03020100+0x04040404*nthLane(m, lane))
			}
			n.packs = append(n.packs, rank(m, 0), rank(m, 1), rank(m, 2), rank(m, 3))
		}
	}
	n.put("MOVD", "$packs<>(SB)", "R2")
	n.put("FMOVQ", "(R2)", "F1")
	n.word(neonEncodings[opAnd], "F0", n.inRegister(in.a, 0), "F1")
	n.word(neonSum, "F0", "F0")
	n.put("VMOV", "V0.S[0]", "R1")
	n.put("ADD", "R1<<5", "R2", "R2")
	n.put("FMOVQ", map[op]string{opPackOrder: "16(R2)", opRank: "32(R2)"}[in.op], dst)
}

// nthLane is the place of a mask's nth true lane, or 0 if it has no more.
func nthLane(mask uint, n int) int64 {
	for range n {
		mask &= mask - 1
	}
	return int64(bits.TrailingZeros(mask) % bits.UintSize)
}

// rank counts a mask's true lanes before one.
func rank(mask uint, lane int) int64 { return int64(bits.OnesCount(mask & (1<<lane - 1))) }
