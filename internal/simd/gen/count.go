package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// count is the kernel's result, in which n++ counts lanes. Where it also gives them places, the wrapper has checked for
// one place to a lane, and the twin numbers them in the order of the lanes. So it must then count each lane once at most.
type count struct {
	register *register
	changes  int // the statements so far that change it
	// placing has, until the n++ that follows, the conditions under which lanes have taken places.
	placing [][]*register
	placed  bool
}

const placesRule = "lanes take places from a count only before its one n++, under the same ifs, and in no loop but that over lanes"

// isCount reports whether an int is the count of the lanes that have reached a later n++, and so differs from lane to lane.
func (l *lowerer) isCount(n integer) bool {
	return l.lanes != nil && n.register != nil && n.register == l.count.register
}

// exprOrPlace is expr for an index or the operand of a conversion, which alone may be the count.
func (l *lowerer) exprOrPlace(e ast.Expr) value {
	if id, ok := e.(*ast.Ident); ok {
		if n, ok := l.bindings[l.info.Uses[id]].value.(integer); ok && l.isCount(n) {
			if l.count.changes > 0 || l.depth > 1 {
				l.fail(e, placesRule)
			}
			l.count.placing, l.count.placed = append(l.count.placing, slices.Clone(l.conditions)), true
			return n
		}
	}
	return l.expr(e)
}

// countLanes lowers n++, which counts the lanes that reach it.
func (l *lowerer) countLanes(s *ast.IncDecStmt) {
	id, _ := s.X.(*ast.Ident)
	n, isInt := l.bindings[l.info.Uses[id]].value.(integer)
	if !isInt || s.Tok != token.INC || !l.isCount(n) {
		l.fail(s, "++ is for counting lanes into the kernel's result")
	}
	l.lanes.counts = true
	elsewhere := func(conditions []*register) bool { return !slices.Equal(conditions, l.conditions) }
	if l.count.placed && (l.count.changes > 0 || l.depth > 1 || slices.ContainsFunc(l.count.placing, elsewhere)) {
		l.fail(s, placesRule)
	}
	l.count.changes, l.count.placing = l.count.changes+1, nil
	l.emit(instruction{op: opIntAdd, dst: n.register, a: n.register, b: l.scalarOp(opCount, l.reaching(), nil)})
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
	if !named || x == nil || l.kind(x.Args[0]) != types.Uint32 || loop.highest != nil {
		l.fail(s, "n = max(n, int(x)) takes a uint32, and comes once in its loop")
	}
	if l.count.placed {
		l.fail(s, placesRule)
	}
	l.count.changes++
	loop.highest, loop.highestOf = &register{variable: true}, l.bindings[l.info.Uses[id]].value.(integer).register
	l.code = slices.Insert(l.code, loop.start, instruction{op: opSplat, dst: loop.highest, a: loop.highestOf})
	candidate := l.vector(x.Args[0])
	if !loop.whole || len(l.conditions) > 0 {
		candidate = l.vectorOp(opAnd, l.reaching(), candidate)
	}
	l.emit(instruction{op: opUMax, dst: loop.highest, a: loop.highest, b: candidate})
	return true
}
