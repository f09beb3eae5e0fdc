package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// value is what an expression lowers to.
type value interface{ isValue() }

// integer is an int, the same in every lane: register + offset. With lane set, each lane's own
// number is added to that.
type integer struct {
	register *register
	offset   int64
	lane     bool
	within   *sliceHeader // the slice whose loop it counts, which it therefore indexes safely
}

// tuple is a struct's fields, or a function's results.
type tuple []value

func (*register) isValue()    {}
func (integer) isValue()      {}
func (tuple) isValue()        {}
func (location) isValue()     {}
func (*sliceHeader) isValue() {}

func (l *lowerer) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		operator := s.Tok - token.ADD_ASSIGN + token.ADD
		l.assign(s.Lhs[0], l.binary(s.Lhs[0], operator, s.Rhs[0]))
		return
	}
	values := l.exprs(s.Rhs)
	if len(s.Lhs) > len(s.Rhs) {
		values = values[0].(tuple)
	}
	if len(values) > 1 {
		values = l.snapshot(values).(tuple) // as in a, b = b, a
	}
	for i, target := range s.Lhs {
		id, _ := target.(*ast.Ident)
		switch {
		case id == nil && slices.ContainsFunc(s.Lhs[:i], func(earlier ast.Expr) bool { return l.mentions(target, earlier) }):
			l.fail(target, "an index depends on what the same statement assigns; use two")
		case id != nil && id.Name == "_":
		case id != nil && l.info.Defs[id] != nil:
			l.declare(l.info.Defs[id], values[i])
		default:
			l.assign(target, values[i])
		}
	}
}

// mentions reports whether an expression uses a name.
func (l *lowerer) mentions(e, name ast.Expr) bool {
	want, _ := name.(*ast.Ident)
	for n := range ast.Preorder(e) {
		if id, ok := n.(*ast.Ident); ok && want != nil && l.info.Uses[id] == l.info.ObjectOf(want) {
			return true
		}
	}
	return false
}

// declare binds a name. One that is assigned later gets a register of its own.
func (l *lowerer) declare(name types.Object, v value) {
	if l.reassigned(name) {
		v = l.copyOf(v, true)
	} else {
		v = l.snapshot(v)
	}
	l.bindings[name] = binding{v, len(l.conditions), l.lanes}
}

func (l *lowerer) reassigned(name types.Object) (found bool) {
	ast.Inspect(l.functions[len(l.functions)-1], func(n ast.Node) bool {
		var targets []ast.Expr
		switch s := n.(type) {
		case *ast.AssignStmt:
			targets = s.Lhs
		case *ast.IncDecStmt:
			targets = []ast.Expr{s.X}
		}
		for _, target := range targets {
			if id, ok := target.(*ast.Ident); ok && l.info.Uses[id] == name {
				found = true
			}
		}
		return !found
	})
	return found
}

// snapshot copies the parts of v that a later assignment could change.
func (l *lowerer) snapshot(v value) value { return l.copyOf(v, false) }

func (l *lowerer) copyOf(v value, variable bool) value {
	switch v := v.(type) {
	case *register:
		if variable || v.variable {
			return l.emit(instruction{op: opMove, dst: &register{variable: variable}, a: v})
		}
	case integer:
		if variable || v.register != nil && v.register.variable && !v.lane && v.within == nil {
			dst := &register{scalar: true, variable: variable}
			return integer{register: l.emit(instruction{op: opIntMove, dst: dst, a: l.scalarOf(v)}), lane: v.lane}
		}
	case tuple:
		copied := make(tuple, len(v))
		for i := range v {
			copied[i] = l.copyOf(v[i], variable)
		}
		return copied
	}
	return v
}

func (l *lowerer) assign(target ast.Expr, v value) {
	id, ok := target.(*ast.Ident)
	if !ok {
		l.store(target, l.asVector(target, v))
		return
	}
	old := l.bindings[l.info.Uses[id]]
	if old.lanes != l.lanes {
		l.fail(target, "lanes cannot assign to a variable that they share")
	}
	// Lanes that were already masked off at the declaration never read the variable.
	l.overwrite(target, old.value, v, l.all(l.conditions[old.conditions:]))
}

func (l *lowerer) overwrite(at ast.Node, old, v value, mask *register) {
	switch old := old.(type) {
	case *register:
		if mask != nil {
			l.choose(old, mask, v.(*register), old)
		} else {
			l.emit(instruction{op: opMove, dst: old, a: v.(*register)})
		}
	case tuple:
		fields, ok := v.(tuple)
		if !ok {
			l.fail(at, "assign a struct in memory field by field")
		}
		for i, field := range l.snapshot(fields).(tuple) {
			l.overwrite(at, old[i], field, mask)
		}
	default:
		if mask != nil || v.(integer).lane {
			l.fail(at, "an int is the same in every lane; use an int32")
		}
		if old.(integer).register == l.count.register {
			l.count.changes++
		}
		l.emit(instruction{op: opIntMove, dst: old.(integer).register, a: l.scalarOf(v.(integer))})
	}
}
