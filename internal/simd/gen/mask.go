package main

import (
	"go/ast"
	"slices"
)

// skipLength is the number of instructions from which a conditional block is worth a jump that
// skips it when no lane needs it. A mispredicted jump costs about as much.
const skipLength = 32

func (l *lowerer) conditional(s *ast.IfStmt) {
	if s.Init != nil {
		l.block([]ast.Stmt{s.Init})
	}
	condition := l.snapshot(l.expr(s.Cond)).(*register)
	l.masked(condition, s.Body)
	if s.Else != nil {
		l.masked(l.not(condition), s.Else)
	}
}

func (l *lowerer) masked(condition *register, body ast.Stmt) {
	l.conditions = append(l.conditions, condition)
	start := len(l.code)
	l.scope(body)
	if len(l.code)-start >= skipLength || slices.ContainsFunc(l.code[start:], func(in instruction) bool { return in.depth > l.depth }) {
		label := l.newLabel()
		l.code = slices.Insert(l.code, start, instruction{op: opJumpIfNone, a: condition, imm: label, depth: l.depth})
		l.emit(instruction{op: opLabel, imm: label})
	}
	l.conditions = l.conditions[:len(l.conditions)-1]
}

// all is the mask of the lanes that meet every condition, or nil if there are no conditions.
func (l *lowerer) all(conditions []*register) *register {
	if len(conditions) == 0 {
		return nil
	}
	mask := conditions[0]
	for _, condition := range conditions[1:] {
		mask = l.vectorOp(opAnd, mask, condition)
	}
	return mask
}

// choose is a where mask is true, and b elsewhere.
func (l *lowerer) choose(dst, mask, a, b *register) *register {
	switch {
	case mask.complement != nil:
		return l.choose(dst, mask.complement, b, a)
	case operandOf(b) == operand{}:
		return l.emit(instruction{op: opAnd, dst: dst, a: mask, b: a})
	case operandOf(a) == operand{}:
		return l.emit(instruction{op: opAndNot, dst: dst, a: mask, b: b})
	}
	return l.emit(instruction{op: opSelect, dst: dst, a: mask, b: a, c: b})
}

// inRange is the mask of the lanes that are not padding.
func (l *lowerer) inRange() *register {
	return l.vectorOp(opGreater, l.vectorOp(opSplat, l.lanes.count, nil), l.lanes.numbers)
}

// reaching is the mask of the lanes that run the present statement.
func (l *lowerer) reaching() *register { return l.all(append(slices.Clip(l.conditions), l.inRange())) }
