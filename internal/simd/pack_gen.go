// Code generated from gen/kernels/pack.go. DO NOT EDIT.

package simd

// BytePlanes are the bytes of a list of words, from the most significant to the least.
type BytePlanes struct{ B3, B2, B1, B0 []uint8 }

// DifferBytes subtracts each byte of before from the same byte of words.
func DifferBytes(dst *BytePlanes, words, before []uint32) {
	needLanes(words, len(words))
	needLanes(before, len(words))
	needLanes(dst.B3, len(words))
	needLanes(dst.B2, len(words))
	needLanes(dst.B1, len(words))
	needLanes(dst.B0, len(words))
	if builtForX86 && active == useAVX2 {
		differBytesAVX2(dst, words, before)
	} else if builtForX86 && active == useAVX512 {
		differBytesAVX512(dst, words, before)
	} else if builtForArm && active == useNEON {
		differBytesNEON(dst, words, before)
	} else {
		differBytesGeneric(dst, words, before)
	}
}

//go:noescape
func differBytesAVX2(dst *BytePlanes, words, before []uint32)

//go:noescape
func differBytesAVX512(dst *BytePlanes, words, before []uint32)

//go:noescape
func differBytesNEON(dst *BytePlanes, words, before []uint32)

func differBytesGeneric(dst *BytePlanes, words, before []uint32) {
	for i := range lanes(len(words)) {
		w, b := words[i], before[i]
		dst.B3[i], dst.B2[i], dst.B1[i], dst.B0[i] = uint8(w>>24-b>>24), uint8(w>>16-b>>16), uint8(w>>8-b>>8), uint8(w-b)
	}
}

// MarkRepeats sets bit 0 of a flag where a word equals left, and bit 1 where it equals above.
func MarkRepeats(flags []uint8, words, left, above []uint32) {
	needLanes(words, len(words))
	needLanes(left, len(words))
	needLanes(above, len(words))
	needLanes(flags, len(words))
	if builtForX86 && active == useAVX2 {
		markRepeatsAVX2(flags, words, left, above)
	} else if builtForX86 && active == useAVX512 {
		markRepeatsAVX512(flags, words, left, above)
	} else if builtForArm && active == useNEON {
		markRepeatsNEON(flags, words, left, above)
	} else {
		markRepeatsGeneric(flags, words, left, above)
	}
}

//go:noescape
func markRepeatsAVX2(flags []uint8, words, left, above []uint32)

//go:noescape
func markRepeatsAVX512(flags []uint8, words, left, above []uint32)

//go:noescape
func markRepeatsNEON(flags []uint8, words, left, above []uint32)

func markRepeatsGeneric(flags []uint8, words, left, above []uint32) {
	for i := range lanes(len(words)) {
		w := words[i]
		flags[i] = uint8(choose(w == left[i], uint32(1), 0) | choose(w == above[i], uint32(2), 0))
	}
}

// ByteSums add up the columns of at most 257 rows of words.
type ByteSums struct {
	// Even holds the sums of bytes 0 and 2 in its two halves, and Odd those of bytes 1 and 3.
	Even, Odd []uint32
	// Running adds up, row by row, the sum of all four bytes so far.
	Running []uint32
}

// SumBytes adds some rows of words, each as long as the sums, to the sums.
func SumBytes(sums *ByteSums, words []uint32, rows int) {
	need(words, (rows-1)*len(sums.Even)+padded(len(sums.Even)))
	needLanes(sums.Even, len(sums.Even))
	needLanes(sums.Odd, len(sums.Even))
	needLanes(sums.Running, len(sums.Even))
	if builtForX86 && active == useAVX2 {
		sumBytesAVX2(sums, words, rows)
	} else if builtForX86 && active == useAVX512 {
		sumBytesAVX512(sums, words, rows)
	} else if builtForArm && active == useNEON {
		sumBytesNEON(sums, words, rows)
	} else {
		sumBytesGeneric(sums, words, rows)
	}
}

//go:noescape
func sumBytesAVX2(sums *ByteSums, words []uint32, rows int)

//go:noescape
func sumBytesAVX512(sums *ByteSums, words []uint32, rows int)

//go:noescape
func sumBytesNEON(sums *ByteSums, words []uint32, rows int)

func sumBytesGeneric(sums *ByteSums, words []uint32, rows int) {
	need(words, (rows-1)*len(sums.Even)+padded(len(sums.Even)))
	for i := range lanes(len(sums.Even)) {
		even, odd, running := sums.Even[i], sums.Odd[i], sums.Running[i]
		for row := range rows {
			w := words[i+row*len(sums.Even)]
			even += w & 0xFF00FF
			odd += w >> 8 & 0xFF00FF
			running += even&0xFFFF + even>>16 + (odd&0xFFFF + odd>>16)
		}
		sums.Even[i], sums.Odd[i], sums.Running[i] = even, odd, running
	}
}
