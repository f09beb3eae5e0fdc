package main

import (
	"go/ast"
	"go/token"
	"go/types"
)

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
			if !l.leaveLoop(s) {
				l.conditional(s)
			}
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

// leaveLoop lowers if a <= b { break } on ints, and reports whether s ends in a break.
func (l *lowerer) leaveLoop(s *ast.IfStmt) bool {
	if len(s.Body.List) != 1 {
		return false
	}
	jump, ok := s.Body.List[0].(*ast.BranchStmt)
	if !ok || jump.Tok != token.BREAK {
		return false
	}
	test, ok := s.Cond.(*ast.BinaryExpr)
	if !ok || test.Op != token.LEQ || l.kind(test.X) != types.Int || s.Init != nil || s.Else != nil || l.lanes != nil || len(l.conditions) > 0 {
		l.fail(s, "break only as if a <= b { break } on ints, outside the loop over lanes")
	}
	a, b := l.scalarOf(l.expr(test.X).(integer)), l.scalarOf(l.expr(test.Y).(integer))
	l.emit(instruction{op: opJumpIfNotLess, a: b, b: a, imm: l.loopEnd})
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
			count = l.scalarOf(l.snapshot(v).(integer))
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
		if l.reassigned(l.info.Defs[s.Key.(*ast.Ident)]) {
			l.fail(s, "a loop's index cannot change; copy it")
		}
		l.bindings[l.info.Defs[s.Key.(*ast.Ident)]] = binding{value: index}
	}
	if s.Value != nil {
		l.declare(l.info.Defs[s.Value.(*ast.Ident)], l.read(l.element(s, over, index)))
	}
	outerEnd := l.loopEnd
	l.loopEnd = end
	l.scope(s.Body)
	l.loopEnd = outerEnd
	if l.emit(step); index.lane {
		l.emit(instruction{op: opStep, dst: l.lanes.numbers, a: l.lanes.numbers})
	}
	l.emit(instruction{op: opJumpIfLess, a: counter, b: count, imm: top})
	l.depth--
	l.emit(instruction{op: opLabel, imm: end})
	if len(l.count.placing) > 0 {
		l.fail(s, placesRule)
	}
	if index.lane && l.lanes.highest != nil {
		if l.lanes.counts {
			l.fail(s, "a loop counts lanes or keeps a greatest value, not both")
		}
		l.emit(instruction{op: opHighest, dst: l.lanes.highestOf, a: l.lanes.highest})
	}
}
