package main

import "fmt"

// fetch emits a gather or a look-up. Both build their result in scratch register 0.
func (x x86) fetch(in instruction, dst string) {
	base, index := x.inRegister(in.address.base, "AX"), x.inRegister(in.a, x.scratch(1))
	if in.op == opGather {
		x.gather(in.address.offset, base, index)
	} else {
		x.lookUp(base, x.operand(in.b), index)
	}
	x.put("VMOVUPS", x.scratch(0), dst)
}

func (x x86) gather(offset int64, base, index string) {
	table := fmt.Sprintf("%d(%s)(%s*4)", offset, base, index)
	x.put("VPXOR", "X0", "X0", "X0") // the gather merges into it, and would wait for its last value
	if x.wide {
		x.put("KXNORW", "K0", "K0", "K1")
		x.put("VGATHERDPS", table, "K1", "Z0")
	} else {
		x.put("VPCMPEQD", "Y2", "Y2", "Y2")
		x.put("VGATHERDPS", "Y2", table, "Y0")
	}
}

// lookUp reads a table of one vector by one permute. The code for longer ones lies out of its way.
func (x x86) lookUp(base, length, index string) {
	x.lookUps++
	longer, longest, done := fmt.Sprint("longer", x.lookUps), fmt.Sprint("longest", x.lookUps), fmt.Sprint("found", x.lookUps)
	x.put("CMPQ", length, immediate(int64(x.width())))
	x.put("JGT", longer)
	x.put("VPERMPS", "("+base+")", index, x.scratch(0))
	x.mark(done)
	x.afterReturn = append(x.afterReturn, func() {
		x.mark(longer)
		if x.wide {
			x.permutePages(base, length, index, longest, done)
		} else {
			x.permuteHalves(base, length, index, longest)
		}
		x.put("JMP", done)
		x.mark(longest)
		x.gather(0, base, index)
		x.put("JMP", done)
	})
}

// permuteHalves reads a table of two of AVX2's vectors. Any more would be slower than gathering.
func (x x86) permuteHalves(base, length, index, tooLong string) {
	x.put("CMPQ", length, immediate(16))
	x.put("JGT", tooLong)
	x.put("VPERMPS", "("+base+")", index, "Y0")
	x.put("VPERMPS", "32("+base+")", index, "Y2")
	x.put("VPSLLD", "$28", index, "Y1")
	x.put("VBLENDVPS", "Y1", "Y2", "Y0", "Y0")
}

// permutePages reads a page of 32 words at a time. Each lane keeps its index until the page that holds its
// element comes, and then takes the element.
func (x x86) permutePages(base, length, index, tooLong, done string) {
	const pageWords = 32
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
}
