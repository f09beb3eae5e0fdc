package main

import (
	"fmt"
	"strings"
)

// x86 emits AVX2, or AVX-512 if wide is set. Vector registers 0 to 2, AX, DX and K1 are scratch.
// AVX-512 keeps its masks in vectors as AVX2 does, so that the two share all but a few operations.
// Only a comparison that is used at once stays in K1: holding all masks in mask registers measured no quicker.
type x86 struct {
	*assembly
	wide bool
	*x86Memo
}

// x86Memo is what the emitter remembers from one instruction of a function to the next.
type x86Memo struct {
	folded map[*register]memoryOperand // the loads that their one use makes itself
	inK1   *register                   // the mask that K1 still holds, or nil
}

// memoryOperand is a vector in memory or, if splat is set, one word for all lanes.
type memoryOperand struct {
	text  string
	splat bool
}

const x86ConstantSize = 32 // AVX-512 broadcasts the first word instead

func amd64File(kernels []*kernel) string {
	file := newAssembly()
	for _, k := range kernels {
		x86{assembly: file}.function(k, "AVX2", numbered("Y", 3, 15))
		x86{assembly: file, wide: true}.function(k, "AVX512", numbered("Z", 3, 31))
	}
	return file.finish(x86ConstantSize)
}

func (x x86) function(k *kernel, backEnd string, vectors []string) {
	scalars := append([]string{"BX", "CX", "SI", "DI"}, numbered("R", 8, 13)...)
	x.allocation = allocate(k, vectors, scalars, 4*x.width())
	x.beginFrame(k, backEnd)
	x.x86Memo = &x86Memo{folded: map[*register]memoryOperand{}}
	read := reads(k.code)
	for at, in := range k.code {
		switch {
		case read[in.dst] == 1 && x.folds(in, k.code[at+1:]):
			x.folded[in.dst] = memoryOperand{x.memory(in.address), in.op == opSplatLoad}
		case x.wide && in.op.compares() && readsOfK1(in.dst, k.code[at+1:]) == read[in.dst] && !in.dst.variable:
			x.binary(in, "")
		case in.op >= opIntAdd:
			x.scalarOp(in)
		case in.dst == nil || in.dst.scalar:
			x.consume(in)
		case in.op == opMove && x.storage[in.a].name != "":
			x.move(in.a, x.operand(in.dst))
		case x.storage[in.dst].name != "":
			x.produce(in, x.operand(in.dst))
		default:
			x.produce(in, x.scratch(0))
			x.put("VMOVUPS", x.scratch(0), x.operand(in.dst))
		}
		if in.op.compares() {
			x.inK1 = in.dst
		} else if in.dst == x.inK1 && in.dst != nil || spoilsK1(in.op) {
			x.inK1 = nil
		}
	}
	x.put("VZEROUPPER")
	x.put("RET")
	for _, emit := range x.afterReturn {
		emit()
	}
	x.afterReturn = nil
}

// beginFrame points R14 at the stack slots. Go aligns a frame to 8 bytes, so most vectors in it would straddle two cache lines.
func (x x86) beginFrame(k *kernel, backEnd string) {
	const line = 64
	if x.frameSize == 0 {
		x.begin(k, backEnd, 0)
		return
	}
	x.begin(k, backEnd, x.frameSize+line)
	x.put("LEAQ", fmt.Sprintf("%d(SP)", line-1), "R14")
	x.put("ANDQ", immediate(-line), "R14")
}

// folds reports whether the next instruction can take a load as its operand in memory.
func (x x86) folds(load instruction, rest []instruction) bool {
	if load.op != opLoad && (load.op != opSplatLoad || !x.wide) || load.dst.variable {
		return false
	}
	use := rest[0]
	return use.op < opSqrt && (use.b == load.dst || use.a == load.dst && use.op.commutes() && x.storage[use.b].name != "")
}

// spoilsK1 reports whether K1 holds no known mask after an operation.
func spoilsK1(o op) bool { return o == opLabel || o == opGather || o == opLookUp }

// readsOfK1 counts the uses of a mask that come while K1 still holds it, and need it nowhere else.
func readsOfK1(mask *register, rest []instruction) (n int) {
	for _, in := range rest {
		if in.op == opSelect || in.op == opJumpIfNone || in.op == opCount || in.op == opPackOrder || in.op == opRank {
			if in.a != mask {
				return n
			}
			n++
		}
		if in.op.compares() || spoilsK1(in.op) {
			return n
		}
	}
	return n
}

func (x x86) width() int {
	if x.wide {
		return 16
	}
	return 8
}

func (x x86) scratch(i int) string {
	if x.wide {
		return fmt.Sprint("Z", i)
	}
	return fmt.Sprint("Y", i)
}

// operand names a register, a stack slot or a constant.
func (x x86) operand(r *register) string {
	switch {
	case r.constant && r.scalar:
		return immediate(r.bits)
	case r.constant:
		return fmt.Sprintf("table<>+%d(SB)", x.constantOffset(r, x86ConstantSize))
	case x.storage[r].name == "":
		return fmt.Sprintf("%d(R14)", x.storage[r].offset)
	}
	return x.storage[r].name
}

func (x x86) move(r *register, to string) {
	switch from := x.operand(r); {
	case from == to:
	case r.scalar:
		x.put("MOVQ", from, to)
	case r.constant:
		x.put("VBROADCASTSS", from, to)
	default:
		x.put("VMOVUPS", from, to)
	}
}

// inRegister names r's machine register, or loads r into scratch.
func (x x86) inRegister(r *register, scratch string) string {
	if name := x.storage[r].name; name != "" {
		return name
	}
	x.move(r, scratch)
	return scratch
}

// source names r for an instruction that can read a whole vector from memory.
func (x x86) source(r *register, scratch string) string {
	if x.wide && r.constant {
		return x.inRegister(r, scratch)
	}
	return x.operand(r)
}

func (x x86) memory(a address) string {
	text := fmt.Sprintf("%d(%s)", a.offset, x.inRegister(a.base, "AX"))
	if a.index != nil {
		text += fmt.Sprintf("(%s*%d)", x.inRegister(a.index, "DX"), a.scale)
	}
	return text
}

// x86Mnemonics has each simple operation, with its immediate if it takes one.
var x86Mnemonics = map[op]string{
	opFAdd: "VADDPS", opFSub: "VSUBPS", opFMul: "VMULPS", opFDiv: "VDIVPS", opFMin: "VMINPS", opFMax: "VMAXPS",
	opFLess: "VCMPPS $0x11,", opFLessEq: "VCMPPS $0x12,", opFEq: "VCMPPS $0,", opGreater: "VPCMPGTD", opEq: "VPCMPEQD",
	opAdd: "VPADDD", opSub: "VPSUBD", opMul: "VPMULLD", opAnd: "VANDPS", opAndNot: "VANDNPS", opOr: "VORPS", opXor: "VXORPS",
	opSMin: "VPMINSD", opSMax: "VPMAXSD", opUMin: "VPMINUD", opUMax: "VPMAXUD",
	opSqrt: "VSQRTPS", opFloor: "VROUNDPS $9,", opRound: "VROUNDPS $8,", opToFloat: "VCVTDQ2PS", opToInt: "VCVTTPS2DQ",
	opShl: "VPSLLD", opShr: "VPSRLD", opSar: "VPSRAD",
	opSplatLoad: "VBROADCASTSS", opLoad: "VMOVUPS", opLoadBytes: "VPMOVZXBD",
	opIntAdd: "ADDQ", opIntSub: "SUBQ", opIntMul: "IMULQ", opJumpIfLess: "JLT", opJumpIfNotLess: "JGE",
}

// produce emits an operation that makes a vector.
func (x x86) produce(in instruction, dst string) {
	mnemonic, s0, s1, s2 := x86Mnemonics[in.op], x.scratch(0), x.scratch(1), x.scratch(2)
	switch in.op {
	case opMove:
		x.move(in.a, dst)
	case opSqrt, opFloor, opRound, opToFloat, opToInt:
		if x.wide {
			mnemonic = strings.Replace(mnemonic, "VROUNDPS", "VRNDSCALEPS", 1)
		}
		x.put(mnemonic, x.source(in.a, s0), dst)
	case opStep:
		x.binary(instruction{op: opAdd, a: in.a, b: vectorConstant(uint32(x.width()))}, dst)
	case opShl, opShr, opSar:
		x.put(mnemonic, immediate(in.imm), x.inRegister(in.a, s0), dst)
	case opSelect:
		if x.wide {
			x.toK1(in.a)
			x.put("VBLENDMPS", x.source(in.b, s1), x.inRegister(in.c, s2), "K1", dst)
		} else {
			x.put("VBLENDVPS", x.inRegister(in.a, s0), x.source(in.b, s1), x.inRegister(in.c, s2), dst)
		}
	case opIota:
		x.put("VMOVUPS", "table<>+0(SB)", dst)
	case opSplat:
		if from := x.inRegister(in.a, "AX"); x.wide {
			x.put("VPBROADCASTD", from, dst)
		} else {
			x.put("VMOVD", from, "X0")
			x.put("VPBROADCASTD", "X0", dst)
		}
	case opSplatArg:
		x.put("VBROADCASTSS", in.arg, dst)
	case opSplatLoad, opLoad, opLoadBytes:
		x.put(mnemonic, x.memory(in.address), dst)
	case opPackOrder, opRank:
		x.packOrder(in, dst)
	case opPermute:
		x.put("VPERMPS", x.source(in.b, s1), x.inRegister(in.a, s0), dst)
	case opGather, opLookUp:
		x.fetch(in, dst)
	default:
		x.binary(in, dst)
	}
}

// binary leaves the result of a comparison in K1 alone if dst is empty.
func (x x86) binary(in instruction, dst string) {
	_, loadsFirst := x.folded[in.a]
	if loadsFirst || in.op.commutes() && x.storage[in.a].name == "" && x.storage[in.b].name != "" && x.folded[in.b] == (memoryOperand{}) {
		in.a, in.b = in.b, in.a
	}
	second, loadsSecond := x.folded[in.b]
	if !loadsSecond {
		second = memoryOperand{x.operand(in.b), in.b.constant}
	}
	mnemonic, a, b := x86Mnemonics[in.op], x.inRegister(in.a, x.scratch(0)), second.text
	if x.wide && second.splat {
		name, immediate, _ := strings.Cut(mnemonic, " ")
		mnemonic = strings.TrimSpace(name + ".BCST " + immediate)
	}
	if x.wide && in.op.compares() {
		x.put(mnemonic, b, a, "K1")
		if dst != "" {
			x.put("VPMOVM2D", "K1", dst)
		}
	} else {
		x.put(mnemonic, b, a, dst)
	}
}

// consume emits an operation that takes a vector and makes none.
func (x x86) consume(in instruction) {
	if in.op == opCount {
		x.maskBits(in.a)
		x.put("POPCNTL", "AX", "AX")
		x.put("MOVQ", "AX", x.operand(in.dst))
		return
	}
	switch v := x.inRegister(in.a, x.scratch(0)); {
	case in.op == opHighest:
		x.highest(v)
		x.put("MOVQ", "AX", x.operand(in.dst))
	case in.op == opStore:
		x.put("VMOVUPS", v, x.memory(in.address))
	case x.wide:
		x.put("VPMOVDB", v, x.memory(in.address))
	default:
		x.put("VEXTRACTI128", "$1", v, "X1")
		x.put("VPACKUSDW", "X1", "X"+v[1:], "X1")
		x.put("VPACKUSWB", "X1", "X1", "X1")
		x.put("VMOVQ", "X1", x.memory(in.address))
	}
}

// highest puts a vector's greatest lane in AX, by folding it in half again and again.
func (x x86) highest(v string) {
	if x.wide {
		x.put("VSHUFI64X2", "$0x4e", v, v, "Z1")
		x.put("VPMAXUD", v, "Z1", "Z0")
		v = "Y0"
	}
	x.put("VEXTRACTI128", "$1", v, "X1")
	x.put("VPMAXUD", "X"+v[1:], "X1", "X0")
	for _, order := range []string{"$0x4e", "$0xb1"} {
		x.put("VPSHUFD", order, "X0", "X1")
		x.put("VPMAXUD", "X0", "X1", "X0")
	}
	x.put("VMOVD", "X0", "AX")
}

// maskBits puts one bit of AX for each lane.
func (x x86) maskBits(mask *register) {
	if x.wide {
		x.toK1(mask)
		x.put("KMOVW", "K1", "AX")
	} else {
		x.put("VMOVMSKPS", x.inRegister(mask, x.scratch(0)), "AX")
	}
}

func (x x86) toK1(mask *register) {
	if x.inK1 != mask {
		x.put("VPMOVD2M", x.inRegister(mask, x.scratch(0)), "K1")
		x.inK1 = mask
	}
}

func (x x86) scalarOp(in instruction) {
	switch in.op {
	case opLabel:
		x.mark(label(in.imm))
	case opJumpIfNone:
		x.maskBits(in.a)
		x.put("TESTL", "AX", "AX")
		x.put("JEQ", label(in.imm))
	case opJumpIfLess, opJumpIfNotLess:
		x.put("CMPQ", x.inRegister(in.a, "AX"), x.operand(in.b))
		x.put(x86Mnemonics[in.op], label(in.imm))
	case opIntResult:
		x.put("MOVQ", x.inRegister(in.a, "AX"), in.arg)
	default:
		x.arithmetic(in)
	}
}

func (x x86) arithmetic(in instruction) {
	dst := x.storage[in.dst].name
	if in.op == opIntAdd && x.operand(in.b) == dst {
		in.a, in.b = in.b, in.a
	}
	if dst == "" || in.b != nil && x.operand(in.b) == dst {
		dst = "AX"
		defer x.put("MOVQ", "AX", x.operand(in.dst))
	}
	if x.inOneStep(in, dst) {
		return
	}
	if in.a != nil {
		x.move(in.a, dst)
	}
	switch in.op {
	case opIntMove:
	case opIntArg:
		x.put("MOVQ", in.arg, dst)
	case opIntLoad:
		x.put("MOVQ", x.memory(in.address), dst)
	case opIntShr:
		x.put("SARQ", immediate(in.imm), dst)
	case opIntStep:
		x.put("ADDQ", immediate(int64(x.width())), dst)
	default:
		x.put(x86Mnemonics[in.op], x.operand(in.b), dst)
	}
}

// inOneStep emits a sum or a product with three operands, if x86 has one.
func (x x86) inOneStep(in instruction, dst string) bool {
	a, b := x.storage[in.a].name, x.storage[in.b].name
	switch {
	case in.op == opIntMul && in.b.constant && !in.a.constant:
		x.put("IMUL3Q", x.operand(in.b), x.operand(in.a), dst)
	case in.op != opIntAdd || a == "" || a == dst:
		return false
	case in.b.constant:
		x.put("LEAQ", fmt.Sprintf("%d(%s)", in.b.bits, a), dst)
	case b != "":
		x.put("LEAQ", fmt.Sprintf("(%s)(%s*1)", a, b), dst)
	default:
		return false
	}
	return true
}
