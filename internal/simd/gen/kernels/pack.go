package kernels

// BytePlanes are the bytes of a list of words, from the most significant to the least.
type BytePlanes struct{ B3, B2, B1, B0 []uint8 }

// DifferBytes subtracts each byte of before from the same byte of words.
func DifferBytes(dst *BytePlanes, words, before []uint32) {
	for i := range lanes(len(words)) {
		w, b := words[i], before[i]
		dst.B3[i], dst.B2[i], dst.B1[i], dst.B0[i] = uint8(w>>24-b>>24), uint8(w>>16-b>>16), uint8(w>>8-b>>8), uint8(w-b)
	}
}

// MarkRepeats sets bit 0 of a flag where a word equals left, and bit 1 where it equals above.
func MarkRepeats(flags []uint8, words, left, above []uint32) {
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
