package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
)

// lowerer turns one kernel into instructions. Calls are inlined, the loop over lanes becomes a loop
// over vectors, and a condition becomes a mask on the assignments under it.
type lowerer struct {
	*source
	kernel
	prologue   []instruction // loads that are made once
	bindings   map[types.Object]binding
	conditions []*register               // the masks of the ifs that enclose the current statement
	computed   map[computation]*register // results that the current statement can reuse
	lanes      *laneLoop
	count      count
	loopEnd    int64 // the label after the innermost loop
	depth      int
	labels     int64
	slices     map[string]*sliceHeader
	promised   map[string]bool // slices that a need statement covers
	functions  []*ast.FuncDecl // being inlined, outermost first
}

// binding is a name's value, with the number of ifs and the loop over lanes that enclose its declaration.
type binding struct {
	value      value
	conditions int
	lanes      *laneLoop
}

// computation is an operation on two operands that never change. It is the key by which common
// subexpressions are found, also across the jumps that shareRepeats does not look past.
type computation struct {
	op   op
	a, b operand
}

// operand is a register, or a constant's bits.
type operand struct {
	register *register
	bits     int64
}

type laneLoop struct {
	counter, count *register
	numbers        *register // the counter plus each lane's own number
	countText      string
	whole          bool // the count is of whole vectors, so no lane is padding
	counts         bool // it has an n++
	start          int  // the position in the code before the loop
	// highest, if not nil, has each lane's greatest value so far, for the int in highestOf.
	highest, highestOf *register
}

// unsupported unwinds the lowering of a kernel that leaves the accepted subset of Go.
type unsupported struct{ error }

func (l *lowerer) fail(at ast.Node, message string) {
	panic(unsupported{fmt.Errorf("%s: %s", l.fset.Position(at.Pos()), message)})
}

func lower(src *source, decl *ast.FuncDecl) (k *kernel, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case unsupported:
			err = r
		default:
			panic(r)
		}
	}()
	l := &lowerer{
		source: src, kernel: kernel{decl: decl}, functions: []*ast.FuncDecl{decl},
		bindings: map[types.Object]binding{}, slices: map[string]*sliceHeader{}, promised: map[string]bool{},
		computed: map[computation]*register{},
	}
	signature := src.info.Defs[decl.Name].(*types.Func).Signature()
	for param := range signature.Params().Variables() {
		l.bindArgument(param)
	}
	if results := signature.Results(); results.Len() == 0 {
		l.block(decl.Body.List)
	} else {
		count := results.At(0)
		if results.Len() > 1 || kindOf(count.Type()) != types.Int || count.Name() == "" {
			l.fail(decl, "a kernel can return only one named int")
		}
		l.declare(count, integer{})
		l.count.register = l.bindings[count].value.(integer).register
		total := l.scalarOf(l.body(decl).(integer))
		l.emit(instruction{op: opIntResult, a: total, arg: argument(count.Name(), l.reserve(count))})
	}
	l.code = slices.Concat(l.prologue, l.code)
	l.optimise()
	return &l.kernel, nil
}

// reserve gives the next argument its offset on the stack, as Go's stack-based convention does.
func (l *lowerer) reserve(v *types.Var) int64 {
	align := sizes.Alignof(v.Type())
	offset := (l.argSize + align - 1) / align * align
	l.argSize = offset + sizes.Sizeof(v.Type())
	return offset
}

func argument(name string, offset int64) string { return fmt.Sprintf("%s+%d(FP)", name, offset) }

func (l *lowerer) bindArgument(param *types.Var) {
	name, offset := param.Name(), l.reserve(param)
	if name == "g" {
		l.fail(l.decl, "the assembler takes an argument named g for a register")
	}
	if kindOf(param.Type()) != types.Float32 && l.reassigned(param) { // the wrapper's checks see what was passed
		l.fail(l.decl, name+" cannot change; copy it")
	}
	load := instruction{op: opIntArg, arg: argument(name, offset)}
	switch t := param.Type().Underlying().(type) {
	case *types.Slice:
		l.declare(param, &sliceHeader{path: name, elem: t.Elem(), word: func(i int64) instruction {
			return instruction{op: opIntArg, arg: argument(name+[...]string{"_base", "_len", "_cap"}[i], offset+8*i)}
		}})
	case *types.Pointer:
		base := l.once(load, true)
		base.argument = true
		l.declare(param, location{path: name, typ: t.Elem(), address: address{base: base}})
	default:
		switch kindOf(t) {
		case types.Int:
			l.declare(param, integer{register: l.once(load, true)})
		case types.Float32, types.Int32, types.Uint32:
			load.op = opSplatArg
			l.declare(param, l.once(load, false))
		default:
			l.fail(l.decl, name+" must be a slice, a pointer to a struct, an int or a 32-bit number")
		}
	}
}

// once puts a load in the prologue, so that no loop repeats it.
func (l *lowerer) once(in instruction, scalar bool) *register {
	in.dst = &register{scalar: scalar}
	l.prologue = append(l.prologue, in)
	return in.dst
}

func (l *lowerer) emit(in instruction) *register {
	in.depth = l.depth
	l.code = append(l.code, in)
	return in.dst
}

func (l *lowerer) vectorOp(o op, a, b *register) *register {
	if o.commutes() && a.constant {
		a, b = b, a // x86 can take its second operand from memory
	}
	if o == opAnd && b.complement != nil {
		o, a, b = opAndNot, b.complement, a
	} else if o == opAnd && a.complement != nil {
		o, a = opAndNot, a.complement
	}
	key := computation{o, operandOf(a), operandOf(b)}
	if l.computed[key] == nil || a != nil && a.variable || b != nil && b.variable {
		l.computed[key] = l.emit(instruction{op: o, dst: &register{}, a: a, b: b})
	}
	return l.computed[key]
}

func operandOf(r *register) operand {
	if r != nil && r.constant {
		return operand{bits: r.bits}
	}
	return operand{register: r}
}

// scope lowers statements that may not run, so that nothing after them reuses their results.
func (l *lowerer) scope(list ...ast.Stmt) {
	outer := maps.Clone(l.computed)
	l.block(list)
	l.computed = outer
}

func (l *lowerer) scalarOp(o op, a, b *register) *register {
	return l.emit(instruction{op: o, dst: &register{scalar: true}, a: a, b: b})
}

func (l *lowerer) newLabel() int64 {
	l.labels++
	return l.labels
}

func (l *lowerer) check(statement string) {
	if !slices.Contains(l.checks, statement) {
		l.checks = append(l.checks, statement)
	}
}

func vectorConstant(bits uint32) *register { return &register{constant: true, bits: int64(bits)} }

func scalarConstant(n int64) *register { return &register{scalar: true, constant: true, bits: n} }
