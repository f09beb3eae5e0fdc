package main

import "fmt"

// fetch emits a gather or a look-up. Both build their result in scratch register 0.
func (x x86) fetch(in instruction, dst string) {
	base, index := x.inRegister(in.address.base, "AX"), x.inRegister(in.a, x.scratch(1))
	if !x.wide || in.op == opGather {
		x.gather(in.address.offset, base, index)
	} else {
		x.lookUp(base, x.inRegister(in.b, "DX"), index)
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

// lookUp reads a short table by permutes, a page of 32 words at a time. Each lane keeps its index
// until the page that holds its element comes, and then takes the element.
// AVX2's pages would hold only 8 words, which is slower than gathering.
func (x x86) lookUp(base, length, index string) {
	const pageWords = 32
	x.lookUps++
	long, done := fmt.Sprint("long", x.lookUps), fmt.Sprint("found", x.lookUps)
	x.put("CMPQ", length, immediate(shortTable))
	x.put("JGT", long)
	x.put("VMOVUPS", index, "Z0")
	x.put("VPSRLD", "$5", index, "Z1")
	for page := range int64(shortTable / pageWords) {
		if page >= 4 && page%2 == 0 {
			x.put("CMPQ", length, immediate(page*pageWords))
			x.put("JLE", done)
		}
		x.put("VPCMPEQD.BCST", x.operand(vectorConstant(uint32(page))), "Z1", "K1")
		x.put("VMOVUPS", fmt.Sprintf("%d(%s)", 4*page*pageWords, base), "Z2")
		x.put("VPERMI2PS", fmt.Sprintf("%d(%s)", 4*page*pageWords+64, base), "Z2", "K1", "Z0")
	}
	x.put("JMP", done)
	x.mark(long)
	x.gather(0, base, index)
	x.mark(done)
}
