package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// skipLength is the number of instructions from which a conditional block is worth a jump that
// skips it when no lane needs it. A mispredicted jump costs about as much.
const skipLength = 32

// body lowers a function whose last statement is its only return.
func (l *lowerer) body(decl *ast.FuncDecl) value {
	list := decl.Body.List
	last, ok := list[len(list)-1].(*ast.ReturnStmt)
	if !ok {
		l.block(list)
		return nil
	}
	l.block(list[:len(list)-1])
	if len(last.Results) == 1 {
		return l.expr(last.Results[0])
	}
	return l.exprs(last.Results)
}

func (l *lowerer) block(list []ast.Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *ast.AssignStmt:
			if !l.keepHighest(s) {
				l.assignment(s)
			}
		case *ast.IfStmt:
			l.conditional(s)
		case *ast.RangeStmt:
			l.rangeLoop(s)
		case *ast.BlockStmt:
			l.block(s.List)
		case *ast.IncDecStmt:
			l.countLanes(s)
		case *ast.ExprStmt:
			if call := callTo(s.X, "need"); call != nil {
				l.promised[types.ExprString(call.Args[0])] = true
				l.check(types.ExprString(call))
			} else {
				l.expr(s.X)
			}
		case *ast.DeclStmt:
			if s.Decl.(*ast.GenDecl).Tok != token.CONST {
				l.fail(s, "declare variables with :=")
			}
		default:
			l.fail(s, "unsupported statement")
		}
	}
}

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

// isCount reports whether an int is the count of the lanes that have reached a later n++, and so differs from lane to lane.
func (l *lowerer) isCount(n integer) bool {
	return l.lanes != nil && l.count != nil && n.register == l.count
}

// countLanes lowers n++ on an int, which counts the lanes that reach it.
func (l *lowerer) countLanes(s *ast.IncDecStmt) {
	id, ok := s.X.(*ast.Ident)
	if !ok || s.Tok != token.INC || l.kind(id) != types.Int || l.lanes == nil {
		l.fail(s, "++ is for counting lanes into an int")
	}
	total := l.bindings[l.info.Uses[id]].value.(integer).register
	reached := l.scalarOp(opCount, l.reaching(), nil)
	l.emit(instruction{op: opIntAdd, dst: total, a: total, b: reached})
}

// keepHighest lowers n = max(n, int(x)) in a loop over lanes, and reports whether s has that form.
// Each lane keeps its own maximum, and they are joined after the loop.
func (l *lowerer) keepHighest(s *ast.AssignStmt) bool {
	call, loop := callTo(s.Rhs[0], "max"), l.lanes
	if loop == nil || call == nil || l.kind(call) != types.Int || types.ExprString(call.Args[0]) != types.ExprString(s.Lhs[0]) {
		return false
	}
	id, named := s.Lhs[0].(*ast.Ident)
	x := callTo(call.Args[1], "int")
	if !named || x == nil || l.kind(x.Args[0]) != types.Uint32 || !loop.whole || loop.highest != nil || len(l.conditions) > 0 {
		l.fail(s, "n = max(n, int(x)) takes a uint32, once, under no if, in a loop over lanes(whole(…))")
	}
	loop.highest, loop.highestOf = &register{variable: true}, l.bindings[l.info.Uses[id]].value.(integer).register
	l.code = slices.Insert(l.code, loop.start, instruction{op: opSplat, dst: loop.highest, a: loop.highestOf})
	l.emit(instruction{op: opUMax, dst: loop.highest, a: loop.highest, b: l.vector(x.Args[0])})
	return true
}

func (l *lowerer) rangeLoop(s *ast.RangeStmt) {
	counter := &register{scalar: true, variable: true}
	index, step := integer{register: counter}, instruction{op: opIntAdd, dst: counter, a: counter, b: scalarConstant(1)}
	var count *register
	var over *sliceHeader
	if call := callTo(s.X, "lanes"); call != nil {
		if l.lanes != nil || len(l.functions) > 1 {
			l.fail(s, "a loop over lanes belongs in the kernel itself, and not inside another")
		}
		count = l.scalarOf(l.expr(call.Args[0]).(integer))
		l.lanes = &laneLoop{counter: counter, count: count, countText: types.ExprString(call.Args[0])}
		l.lanes.whole, l.lanes.start = callTo(call.Args[0], "whole") != nil, len(l.code)
		l.lanes.numbers = l.emit(instruction{op: opIota, dst: &register{}})
		defer func() { l.lanes = nil }()
		index.lane, step = true, instruction{op: opIntStep, dst: counter, a: counter}
	} else {
		switch v := l.expr(s.X).(type) {
		case integer:
			count = l.scalarOf(v)
		case *sliceHeader:
			over, index.within, count = v, v, l.headerWord(v, lenWord)
		default:
			l.fail(s, "range over lanes(n), an int or a slice")
		}
	}

	top, end := l.newLabel(), l.newLabel()
	l.emit(instruction{op: opIntMove, dst: counter, a: scalarConstant(0)})
	l.emit(instruction{op: opJumpIfNotLess, a: counter, b: count, imm: end})
	l.emit(instruction{op: opLabel, imm: top})
	l.depth++
	if s.Key != nil {
		l.bindings[l.info.Defs[s.Key.(*ast.Ident)]] = binding{value: index}
	}
	if s.Value != nil {
		l.declare(l.info.Defs[s.Value.(*ast.Ident)], l.read(l.element(s, over, index)))
	}
	l.scope(s.Body)
	if l.emit(step); index.lane {
		l.emit(instruction{op: opStep, dst: l.lanes.numbers, a: l.lanes.numbers})
	}
	l.emit(instruction{op: opJumpIfLess, a: counter, b: count, imm: top})
	l.depth--
	l.emit(instruction{op: opLabel, imm: end})
	if index.lane && l.lanes.highest != nil {
		l.emit(instruction{op: opHighest, dst: l.lanes.highestOf, a: l.lanes.highest})
	}
}
