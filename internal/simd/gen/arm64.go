package main

import (
	"fmt"
	"slices"
	"strconv"
)

// neon emits Advanced SIMD. F0 to F2 and R0 to R2 are scratch, and R3 points at the data table.
type neon struct{ *assembly }

const (
	neonLanes = 4
	neonSize  = 4 * neonLanes
	// neonFrameStart skips the saved link register and keeps the stack slots aligned.
	neonFrameStart = 16
)

func arm64File(kernels []*kernel) string {
	n := neon{newAssembly()}
	for _, k := range kernels {
		n.function(k)
	}
	return n.finish(neonSize)
}

func (n neon) function(k *kernel) {
	n.allocation = allocate(k, numbered("F", 3, 31), slices.Concat(numbered("R", 4, 15), numbered("R", 19, 25)), neonSize)
	n.begin(k, "NEON", n.frameSize+neonFrameStart)
	n.put("MOVD", "$table<>(SB)", "R3")
	for _, in := range k.code {
		switch {
		case in.dst == nil:
			n.effect(in)
		case n.storage[in.dst].name != "":
			n.produce(in, n.storage[in.dst].name)
		case in.dst.scalar:
			n.produce(in, "R0")
			n.put("MOVD", "R0", n.slot(in.dst))
		default:
			n.produce(in, "F0")
			n.put("FMOVQ", "F0", n.slot(in.dst))
		}
	}
	n.put("RET")
}

func (n neon) slot(r *register) string {
	return fmt.Sprintf("%d(RSP)", neonFrameStart+n.storage[r].offset)
}

// inRegister names r's machine register, or loads r into the scratch register with that number.
func (n neon) inRegister(r *register, scratch int) string {
	if name := n.storage[r].name; name != "" {
		return name
	}
	scalar, vector := fmt.Sprint("R", scratch), fmt.Sprint("F", scratch)
	switch {
	case r.scalar && r.constant:
		n.put("MOVD", immediate(r.bits), scalar)
	case r.scalar:
		n.put("MOVD", n.slot(r), scalar)
	case r.constant:
		n.put("FMOVQ", fmt.Sprintf("%d(R3)", n.constantOffset(r, neonSize)), vector)
	default:
		n.put("FMOVQ", n.slot(r), vector)
	}
	if r.scalar {
		return scalar
	}
	return vector
}

func (n neon) memory(a address) string {
	base := n.inRegister(a.base, 0)
	if a.index != nil {
		n.put("ADD", fmt.Sprintf("%s<<%d", n.inRegister(a.index, 1), a.scale/2), base, "R0")
		base = "R0"
	}
	return fmt.Sprintf("%d(%s)", a.offset, base)
}

// encoding is an instruction that Go's assembler lacks, from the Arm Architecture Reference Manual,
// with its register fields zero.
type encoding struct {
	name string
	bits uint32
}

var (
	neonEncodings = map[op]encoding{
		opFAdd: {"fadd", 0x4e20d400}, opFSub: {"fsub", 0x4ea0d400}, opFMul: {"fmul", 0x6e20dc00}, opFDiv: {"fdiv", 0x6e20fc00},
		opFLess: {"fcmgt", 0x6ea0e400}, opFLessEq: {"fcmge", 0x6e20e400}, opFEq: {"fcmeq", 0x4e20e400},
		opAdd: {"add", 0x4ea08400}, opSub: {"sub", 0x6ea08400}, opMul: {"mul", 0x4ea09c00},
		opAnd: {"and", 0x4e201c00}, opAndNot: {"bic", 0x4e601c00}, opOr: {"orr", 0x4ea01c00}, opXor: {"eor", 0x6e201c00},
		opGreater: {"cmgt", 0x4ea03400}, opEq: {"cmeq", 0x6ea08c00},
		opSMin: {"smin", 0x4ea06c00}, opSMax: {"smax", 0x4ea06400}, opUMin: {"umin", 0x6ea06c00}, opUMax: {"umax", 0x6ea06400},
		opSqrt: {"fsqrt", 0x6ea1f800}, opFloor: {"frintm", 0x4e219800}, opRound: {"frintn", 0x4e218800},
		opToFloat: {"scvtf", 0x4e21d800}, opToInt: {"fcvtzs", 0x4ea1b800},
		opShl: {"shl", 0x4f005400}, opShr: {"ushr", 0x6f000400}, opSar: {"sshr", 0x4f000400},
	}
	neonSelect  = encoding{"bsl", 0x6e601c00}
	neonHighest = encoding{"umaxv", 0x6eb0a800}
	neonSum     = encoding{"addv", 0x4eb1b800}
	neonWiden   = []encoding{{"uxtl", 0x2f08a400}, {"uxtl", 0x2f10a400}}
	neonNarrow  = []encoding{{"xtn", 0x0e612800}, {"xtn", 0x0e212800}}

	neonMnemonics = map[op]string{
		opIntAdd: "ADD", opIntSub: "SUB", opIntMul: "MUL", opJumpIfLess: "BLT", opJumpIfNotLess: "BGE",
	}
)

// word fills in the registers d, n and, if given, m.
func (n neon) word(e encoding, registers ...string) {
	for i, name := range registers {
		number, _ := strconv.Atoi(name[1:])
		e.bits |= uint32(number) << [...]int{0, 5, 16}[i]
	}
	n.put("WORD", fmt.Sprintf("$0x%08x // %s %v", e.bits, e.name, registers))
}

func (n neon) move(from, to string) {
	if from != to {
		n.put("VMOV", arranged(from, "B16"), arranged(to, "B16"))
	}
}

func arranged(register, arrangement string) string { return "V" + register[1:] + "." + arrangement }

func (n neon) produce(in instruction, dst string) {
	e := neonEncodings[in.op]
	switch in.op {
	case opMove:
		n.move(n.inRegister(in.a, 0), dst)
	case opSqrt, opFloor, opRound, opToFloat, opToInt:
		n.word(e, dst, n.inRegister(in.a, 0))
	case opShl, opShr, opSar:
		field := 64 - in.imm
		if in.op == opShl {
			field = 32 + in.imm
		}
		e.bits |= uint32(field) << 16
		n.word(e, dst, n.inRegister(in.a, 0))
	case opStep:
		n.word(neonEncodings[opAdd], dst, n.inRegister(in.a, 0), n.inRegister(vectorConstant(neonLanes), 1))
	case opFLess, opFLessEq, opAndNot:
		n.word(e, dst, n.inRegister(in.b, 1), n.inRegister(in.a, 0))
	case opFMin, opFMax: // fmin and fmax treat NaN and −0 differently from x86
		a, b := n.inRegister(in.a, 1), n.inRegister(in.b, 2)
		if in.op == opFMin {
			n.word(neonEncodings[opFLess], "F0", b, a)
		} else {
			n.word(neonEncodings[opFLess], "F0", a, b)
		}
		n.word(neonSelect, "F0", a, b)
		n.move("F0", dst)
	case opSelect:
		n.move(n.inRegister(in.a, 0), "F0")
		n.word(neonSelect, "F0", n.inRegister(in.b, 1), n.inRegister(in.c, 2))
		n.move("F0", dst)
	case opIota:
		n.put("FMOVQ", "(R3)", dst)
	case opSplat:
		n.put("VDUP", n.inRegister(in.a, 0), arranged(dst, "S4"))
	case opSplatArg:
		n.splat(in.arg, dst)
	case opSplatLoad:
		n.splat(n.memory(in.address), dst)
	case opLoad:
		n.put("FMOVQ", n.memory(in.address), dst)
	case opLoadBytes:
		n.put("FMOVS", n.memory(in.address), dst)
		for _, e := range neonWiden {
			n.word(e, dst, dst)
		}
	case opPackOrder, opRank:
		n.packOrder(in, dst)
	case opPermute:
		n.put("VTBL", arranged(n.inRegister(in.a, 0), "B16"), "["+arranged(n.inRegister(in.b, 1), "B16")+"]", arranged(dst, "B16"))
	case opGather, opLookUp:
		n.gather(in, dst)
	default:
		if in.dst.scalar {
			n.arithmetic(in, dst)
		} else {
			n.word(e, dst, n.inRegister(in.a, 0), n.inRegister(in.b, 1))
		}
	}
}

func (n neon) splat(memory, dst string) {
	n.put("FMOVS", memory, dst)
	n.put("VDUP", arranged(dst, "S[0]"), arranged(dst, "S4"))
}

func (n neon) gather(in instruction, dst string) {
	index := n.inRegister(in.a, 1)
	if in.op == opLookUp {
		n.word(neonEncodings[opUMin], "F1", index, n.inRegister(in.c, 2))
		index = "F1"
	}
	n.put("ADD", immediate(in.address.offset), n.inRegister(in.address.base, 0), "R0")
	for i := range neonLanes {
		lane := fmt.Sprintf("S[%d]", i)
		n.put("VMOV", arranged(index, lane), "R1")
		n.put("MOVWU", "(R0)(R1<<2)", "R1")
		n.put("VMOV", "R1", arranged("F0", lane))
	}
	n.move("F0", dst)
}

// sumMask puts minus the number of true lanes in the low word of dst.
func (n neon) sumMask(mask *register, dst string) {
	n.word(neonSum, "F0", n.inRegister(mask, 0))
	n.put("VMOV", "V0.S[0]", dst)
}

func (n neon) arithmetic(in instruction, dst string) {
	switch in.op {
	case opCount:
		n.sumMask(in.a, dst)
		n.put("NEGW", dst, dst)
	case opHighest:
		n.word(neonHighest, "F0", n.inRegister(in.a, 0))
		n.put("VMOV", "V0.S[0]", dst)
	case opIntMove:
		n.put("MOVD", n.inRegister(in.a, 0), dst)
	case opIntArg:
		n.put("MOVD", in.arg, dst)
	case opIntLoad:
		n.put("MOVD", n.memory(in.address), dst)
	case opIntShr:
		n.put("ASR", immediate(in.imm), n.inRegister(in.a, 0), dst)
	case opIntStep:
		n.put("ADD", immediate(neonLanes), n.inRegister(in.a, 0), dst)
	default:
		n.put(neonMnemonics[in.op], n.inRegister(in.b, 1), n.inRegister(in.a, 0), dst)
	}
}

// effect emits a store or a change of control.
func (n neon) effect(in instruction) {
	switch in.op {
	case opStore:
		n.put("FMOVQ", n.inRegister(in.a, 0), n.memory(in.address))
	case opStoreBytes:
		n.word(neonNarrow[0], "F0", n.inRegister(in.a, 0))
		n.word(neonNarrow[1], "F0", "F0")
		n.put("FMOVS", "F0", n.memory(in.address))
	case opIntResult:
		n.put("MOVD", n.inRegister(in.a, 0), in.arg)
	case opLabel:
		n.mark(label(in.imm))
	case opJumpIfNone:
		n.sumMask(in.a, "R0")
		n.put("CBZW", "R0", label(in.imm))
	default:
		n.put("CMP", n.inRegister(in.b, 1), n.inRegister(in.a, 0))
		n.put(neonMnemonics[in.op], label(in.imm))
	}
}
