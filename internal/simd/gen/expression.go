package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
)

const signBit = 1 << 31

func (l *lowerer) exprs(list []ast.Expr) tuple {
	values := make(tuple, len(list))
	for i, e := range list {
		values[i] = l.expr(e)
	}
	return values
}

func (l *lowerer) expr(e ast.Expr) value {
	if c := l.info.Types[e].Value; c != nil {
		return l.constant(e, c)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return l.expr(e.X)
	case *ast.Ident:
		if b, ok := l.bindings[l.info.Uses[e]]; ok {
			if n, ok := b.value.(integer); ok && l.isCount(n) {
				l.fail(e, "use the count of lanes only as an index, or convert it")
			}
			return b.value
		}
	case *ast.BinaryExpr:
		return l.binary(e.X, e.Op, e.Y)
	case *ast.UnaryExpr:
		return l.unary(e)
	case *ast.CallExpr:
		return l.call(e)
	case *ast.SelectorExpr, *ast.IndexExpr:
		return l.read(l.locate(e))
	case *ast.CompositeLit:
		if fields, ok := l.info.TypeOf(e).Underlying().(*types.Struct); ok && fields.NumFields() == len(e.Elts) {
			return l.exprs(e.Elts)
		}
	}
	l.fail(e, "unsupported expression")
	return nil
}

func (l *lowerer) vector(e ast.Expr) *register { return l.asVector(e, l.expr(e)) }

// asVector refuses a value that is not a number in each lane, such as a struct or a float64 in memory.
func (l *lowerer) asVector(at ast.Node, v value) *register {
	r, ok := v.(*register)
	if !ok {
		l.fail(at, "expected a 32-bit number, a bool, or each lane's own uint8")
	}
	return r
}

func (l *lowerer) constant(e ast.Expr, c constant.Value) value {
	switch l.kind(e) {
	case types.Float32:
		f, _ := constant.Float32Val(c)
		return vectorConstant(math.Float32bits(f))
	case types.Bool:
		if constant.BoolVal(c) {
			return vectorConstant(math.MaxUint32)
		}
		return vectorConstant(0)
	case types.Int:
		return integer{offset: whole(c)}
	case types.Int32, types.Uint32, types.Uint8:
		return vectorConstant(uint32(whole(c)))
	}
	l.fail(e, "a constant must be an int, a bool or a 32-bit number")
	return nil
}

func whole(c constant.Value) int64 {
	n, _ := constant.Int64Val(constant.ToInt(c))
	return n
}

func (l *lowerer) not(mask *register) *register {
	if mask.complement != nil {
		return mask.complement
	}
	opposite := l.vectorOp(opXor, mask, vectorConstant(math.MaxUint32))
	if !mask.variable {
		opposite.complement = mask
	}
	return opposite
}

func (l *lowerer) unary(e *ast.UnaryExpr) value {
	switch kind := l.kind(e.X); {
	case e.Op == token.AND:
		return l.locate(e.X)
	case e.Op == token.SUB && kind == types.Float32:
		return l.vectorOp(opXor, l.vector(e.X), vectorConstant(signBit))
	case e.Op == token.SUB && kind == types.Int32:
		return l.vectorOp(opSub, vectorConstant(0), l.vector(e.X))
	case e.Op == token.NOT || e.Op == token.XOR && kind != types.Int && kind != types.Uint8:
		return l.not(l.vector(e.X))
	}
	l.fail(e, "unsupported operator")
	return nil
}

var (
	floatOps = map[token.Token]op{
		token.ADD: opFAdd, token.SUB: opFSub, token.MUL: opFMul, token.QUO: opFDiv,
		token.LSS: opFLess, token.LEQ: opFLessEq, token.EQL: opFEq,
	}
	wordOps = map[token.Token]op{
		token.ADD: opAdd, token.SUB: opSub, token.MUL: opMul, token.AND: opAnd, token.OR: opOr, token.XOR: opXor,
		token.LAND: opAnd, token.LOR: opOr, token.EQL: opEq,
	}
)

func (l *lowerer) binary(x ast.Expr, operator token.Token, y ast.Expr) value {
	kind := l.kind(x)
	switch {
	case kind == types.Uint8:
		l.fail(x, "convert a uint8 to a uint32 before you compute with it")
	case operator == token.SHL || operator == token.SHR:
		return l.shift(x, operator, y)
	case kind == types.Int:
		return l.intOp(x, l.expr(x).(integer), operator, l.expr(y).(integer))
	}
	a, start := l.vector(x), len(l.code)
	b := l.vector(y)
	if (operator == token.LAND || operator == token.LOR) && slices.ContainsFunc(l.code[start:], func(in instruction) bool { return in.stores() }) {
		l.fail(y, "both sides of && and || always run, so the second may not store; use an if")
	}
	return l.laneOp(x, kind, a, operator, b)
}

func (l *lowerer) laneOp(at ast.Node, kind types.BasicKind, a *register, operator token.Token, b *register) *register {
	table := wordOps
	if kind == types.Float32 {
		table = floatOps
	}
	if o, ok := table[operator]; ok {
		return l.vectorOp(o, a, b)
	}
	switch operator {
	case token.GTR:
		return l.laneOp(at, kind, b, token.LSS, a)
	case token.GEQ:
		return l.laneOp(at, kind, b, token.LEQ, a)
	case token.NEQ:
		return l.not(l.laneOp(at, kind, a, token.EQL, b))
	case token.LEQ:
		return l.not(l.laneOp(at, kind, b, token.LSS, a))
	case token.LSS:
		if kind == types.Uint32 {
			a, b = l.vectorOp(opXor, a, vectorConstant(signBit)), l.vectorOp(opXor, b, vectorConstant(signBit))
		}
		return l.vectorOp(opGreater, b, a)
	case token.AND_NOT:
		if b.constant {
			return l.vectorOp(opAnd, a, vectorConstant(^uint32(b.bits)))
		}
		return l.vectorOp(opAnd, a, l.not(b))
	}
	l.fail(at, "unsupported operator")
	return nil
}

func (l *lowerer) shift(x ast.Expr, operator token.Token, y ast.Expr) value {
	count := l.info.Types[y].Value
	if count == nil || whole(count) < 1 || whole(count) > 31 {
		l.fail(y, "shift by a constant from 1 to 31")
	}
	in := instruction{op: opShr, dst: &register{}, imm: whole(count)}
	switch kind := l.kind(x); {
	case kind == types.Int && operator == token.SHL:
		return l.intOp(x, l.expr(x).(integer), token.MUL, integer{offset: 1 << in.imm})
	case kind == types.Int:
		in.op, in.dst.scalar, in.a = opIntShr, true, l.uniform(x, l.expr(x).(integer))
		return integer{register: l.emit(in)}
	case operator == token.SHL:
		in.op = opShl
	case kind == types.Int32:
		in.op = opSar
	}
	in.a = l.vector(x)
	return l.emit(in)
}

// intOp keeps a sum's constant part out of registers, so that it can become an address's offset.
func (l *lowerer) intOp(at ast.Node, a integer, operator token.Token, b integer) integer {
	switch {
	case operator == token.ADD && (!a.lane || !b.lane):
		sum := integer{register: a.register, offset: a.offset + b.offset, lane: a.lane || b.lane}
		if a.register == nil {
			sum.register = b.register
		} else if b.register != nil {
			sum.register = l.scalarOp(opIntAdd, a.register, b.register)
		}
		return sum
	case operator == token.SUB && b.register == nil:
		return integer{register: a.register, offset: a.offset - b.offset, lane: a.lane}
	case operator == token.SUB:
		return integer{register: l.scalarOp(opIntSub, l.scalarOf(a), l.uniform(at, b)), lane: a.lane}
	case operator == token.MUL:
		return integer{register: l.scalarOp(opIntMul, l.uniform(at, a), l.uniform(at, b))}
	}
	l.fail(at, "ints have +, -, * and shifts; convert to int32 for the rest")
	return integer{}
}

// uniform is scalarOf for an int that must be the same in every lane.
func (l *lowerer) uniform(at ast.Node, n integer) *register {
	if n.lane {
		l.fail(at, "only add to a lane's index; convert it to int32 for the rest")
	}
	return l.scalarOf(n)
}

// scalarOf is n's value in the first lane.
func (l *lowerer) scalarOf(n integer) *register {
	switch {
	case n.register == nil:
		return scalarConstant(n.offset)
	case n.offset == 0:
		return n.register
	}
	return l.scalarOp(opIntAdd, n.register, scalarConstant(n.offset))
}
