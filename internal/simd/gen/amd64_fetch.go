package main

import "fmt"

// fetch emits a gather or a look-up.
func (x x86) fetch(in instruction, dst string) {
	base, index := x.inRegister(in.address.base, "AX"), x.inRegister(in.a, x.scratch(1))
	if in.op == opGather {
		x.gather(in.address.offset, base, index, dst)
	} else {
		x.lookUp(in, base, index, dst)
	}
}

func (x x86) gather(offset int64, base, index, dst string) {
	table := fmt.Sprintf("%d(%s)(%s*4)", offset, base, index)
	x.put("VPXOR", "X0", "X0", "X0") // the gather merges into it, and would wait for its last value
	if x.wide {
		x.put("KXNORW", "K0", "K0", "K1")
		x.put("VGATHERDPS", table, "K1", "Z0")
	} else {
		x.put("VPCMPEQD", "Y2", "Y2", "Y2")
		x.put("VGATHERDPS", "Y2", table, "Y0")
	}
	x.put("VMOVUPS", x.scratch(0), dst)
}

// lookUp reads a table of one vector by one permute. The code for longer ones lies out of its way.
// Only a gather needs its indices limited, since a permute reads just their low bits.
func (x x86) lookUp(in instruction, base, index, dst string) {
	x.lookUps++
	longer, longest, done := fmt.Sprint("longer", x.lookUps), fmt.Sprint("longest", x.lookUps), fmt.Sprint("found", x.lookUps)
	length := x.operand(in.b)
	x.put("CMPQ", length, immediate(int64(x.width())))
	x.put("JGT", longer)
	x.put("VPERMPS", "("+base+")", index, dst)
	x.mark(done)
	x.afterReturn = append(x.afterReturn, func() {
		x.mark(longer)
		if x.wide {
			x.permutePages(base, length, index, longest, dst)
		} else {
			x.permuteHalves(base, length, index, longest, dst)
		}
		x.put("JMP", done)
		x.mark(longest)
		x.put("VPMINUD", x.operand(in.c), index, x.scratch(1))
		x.gather(0, base, x.scratch(1), dst)
		x.put("JMP", done)
	})
}

// permuteHalves reads a table of two of AVX2's vectors. Any more would be slower than gathering.
func (x x86) permuteHalves(base, length, index, tooLong, dst string) {
	x.put("CMPQ", length, immediate(16))
	x.put("JGT", tooLong)
	x.put("VPERMPS", "("+base+")", index, "Y0")
	x.put("VPERMPS", "32("+base+")", index, "Y2")
	x.put("VPSLLD", "$28", index, "Y1")
	x.put("VBLENDVPS", "Y1", "Y2", "Y0", dst)
}

// permutePages reads a page of 32 words at a time. Each lane keeps its index until the page that holds its
// element comes, and then takes the element.
func (x x86) permutePages(base, length, index, tooLong, dst string) {
	const pageWords = 32
	done := tooLong + "Read"
	x.put("CMPQ", length, immediate(shortTable))
	x.put("JGT", tooLong)
	x.put("VMOVUPS", index, "Z0")
	x.put("VPSRLD", "$5", index, "Z1")
	for page := range int64(shortTable / pageWords) {
		if page > 0 && page%2 == 0 {
			x.put("CMPQ", length, immediate(page*pageWords))
			x.put("JLE", done)
		}
		x.put("VPCMPEQD.BCST", x.operand(vectorConstant(uint32(page))), "Z1", "K1")
		x.put("VMOVUPS", fmt.Sprintf("%d(%s)", 4*page*pageWords, base), "Z2")
		x.put("VPERMI2PS", fmt.Sprintf("%d(%s)", 4*page*pageWords+64, base), "Z2", "K1", "Z0")
	}
	x.mark(done)
	x.put("VMOVUPS", "Z0", dst)
}
