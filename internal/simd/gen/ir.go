package main

import (
	"go/ast"
	"strings"
)

// op is an operation that every back end has. Vectors have 32-bit lanes, a true lane is all ones,
// and scalars have 64 bits. The emitters tell the groups below apart by their order.
type op int

const (
	// dst = a op b, on vectors.
	opFAdd op = iota
	opFSub
	opFMul
	opFDiv
	opFMin // a if a < b, else b
	opFMax // a if a > b, else b
	opFLess
	opFLessEq
	opFEq
	opAdd
	opSub
	opMul
	opAnd
	opAndNot // ^a & b
	opOr
	opXor
	opGreater // signed
	opEq
	opSMin
	opSMax
	opUMin
	opUMax

	// dst = op a, on vectors.
	opSqrt
	opFloor
	opRound
	opToFloat
	opToInt
	opMove
	opStep // dst = a + the number of lanes

	// dst = a shifted by imm.
	opShl
	opShr
	opSar

	opSelect     // dst = b where a, else c
	opIota       // dst = 0, 1, 2, …
	opSplat      // dst = scalar a in every lane
	opSplatArg   // dst = argument arg in every lane
	opSplatLoad  // dst = the word at address in every lane
	opLoad       // dst = the words at address
	opLoadBytes  // dst = the bytes at address, one to a lane
	opStore      // the words at address = a
	opStoreBytes // the bytes at address = the lanes of a, which are below 256
	opGather     // dst = the words at address + 4·a
	opLookUp     // as opGather, from a table of scalar b words with room for shortTable, at no index above c
	opPackOrder  // dst = what opPermute needs to bring the true lanes of a to the front
	opPermute    // dst = the lanes of b in the order a
	opRank       // dst = in each true lane of a, the number of true lanes before it
	opCount      // scalar dst = the number of true lanes in a
	opHighest    // scalar dst = the greatest lane of a, unsigned

	// On scalars.
	opIntAdd
	opIntSub
	opIntMul
	opIntShr // by imm
	opIntMove
	opIntArg
	opIntLoad
	opIntResult
	opIntStep // dst = a + the number of lanes

	opLabel
	opJumpIfLess    // scalars a < b
	opJumpIfNotLess // scalars a ≥ b
	opJumpIfNone    // no lane of a is true
)

// shortTable is the kernels' ShortTable.
const shortTable = 256

func (o op) commutes() bool {
	switch o {
	case opFAdd, opFMul, opFEq, opAdd, opMul, opAnd, opOr, opXor, opEq, opSMin, opSMax, opUMin, opUMax:
		return true
	default:
		return false
	}
}

func (o op) compares() bool {
	return o == opFLess || o == opFLessEq || o == opFEq || o == opGreater || o == opEq
}

// register is a virtual register or a constant.
type register struct {
	scalar   bool
	constant bool
	bits     int64 // of a constant
	variable bool  // the kernel assigns to it
	argument bool  // a pointer that the kernel was given
	// complement, if not nil, is the register whose bits are the opposite of this one's.
	complement *register
}

// address is base + index·scale + offset.
type address struct {
	base, index   *register
	scale, offset int64
	inStruct      bool // and so is never stored to
}

type instruction struct {
	op      op
	dst     *register
	a, b, c *register
	address address
	imm     int64 // a shift count or a label
	arg     string
	depth   int // of loops
}

func (in *instruction) stores() bool { return in.op == opStore || in.op == opStoreBytes }

func (in *instruction) operands() []**register {
	return []**register{&in.a, &in.b, &in.c, &in.address.base, &in.address.index}
}

// sources lists the registers that the instruction reads.
func (in *instruction) sources() (list []*register) {
	for _, r := range in.operands() {
		if *r != nil && !(*r).constant {
			list = append(list, *r)
		}
	}
	return list
}

func (in *instruction) registers() []*register {
	if in.dst == nil {
		return in.sources()
	}
	return append(in.sources(), in.dst)
}

// repeats reports whether two instructions do the same to the same operands.
func (in *instruction) repeats(o instruction) bool {
	return in.op == o.op && in.imm == o.imm && in.arg == o.arg && in.address == o.address &&
		operandOf(in.a) == operandOf(o.a) && operandOf(in.b) == operandOf(o.b) && operandOf(in.c) == operandOf(o.c)
}

// span is a run of instructions, by their positions.
type span struct{ first, last int }

// kernel is a lowered function.
type kernel struct {
	decl    *ast.FuncDecl
	code    []instruction
	argSize int64
	checks  []string // Go statements that make the code's memory accesses safe
}

// symbol is the name of the kernel's version for one back end.
func (k *kernel) symbol(backEnd string) string {
	name := k.decl.Name.Name
	return strings.ToLower(name[:1]) + name[1:] + backEnd
}
