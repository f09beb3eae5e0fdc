package main

import (
	"go/ast"
	"go/types"
	"slices"
)

var (
	unaryIntrinsics = map[string]op{"sqrt": opSqrt, "floor": opFloor, "round": opRound}
	extremes        = map[string]map[types.BasicKind]op{
		"min": {types.Float32: opFMin, types.Int32: opSMin, types.Uint32: opUMin},
		"max": {types.Float32: opFMax, types.Int32: opSMax, types.Uint32: opUMax},
	}
)

func (l *lowerer) call(e *ast.CallExpr) value {
	if l.info.Types[e.Fun].IsType() {
		return l.convert(e)
	}
	if method, ok := e.Fun.(*ast.SelectorExpr); ok {
		return l.inline(e, method.Sel, append([]ast.Expr{method.X}, e.Args...))
	}
	id := e.Fun.(*ast.Ident)
	if o, ok := unaryIntrinsics[id.Name]; ok {
		return l.vectorOp(o, l.vector(e.Args[0]), nil)
	}
	if o, ok := extremes[id.Name][l.kind(e)]; ok && len(e.Args) == 2 {
		return l.vectorOp(o, l.vector(e.Args[0]), l.vector(e.Args[1]))
	}
	switch id.Name {
	case "bits", "fromBits":
		return l.expr(e.Args[0])
	case "choose":
		return l.choose(&register{}, l.vector(e.Args[0]), l.vector(e.Args[1]), l.vector(e.Args[2]))
	case "lookUp":
		return l.lookUp(l.expr(e.Args[0]).(*sliceHeader), l.vector(e.Args[1]))
	case "len":
		return integer{register: l.headerWord(l.expr(e.Args[0]).(*sliceHeader), lenWord)}
	}
	return l.inline(e, id, e.Args)
}

func (l *lowerer) inline(at ast.Node, name *ast.Ident, args []ast.Expr) value {
	decl := l.funcs[l.info.Uses[name]]
	if decl == nil || slices.Contains(l.functions, decl) {
		l.fail(at, "call only min and max of two numbers, len, and this package's functions, without recursion")
	}
	signature := l.info.Uses[name].(*types.Func).Signature()
	params := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		params = slices.Insert(params, 0, signature.Recv())
	}
	values := l.exprs(args)
	if len(values) < len(params) {
		values = values[0].(tuple) // as in f(g())
	}
	l.functions = append(l.functions, decl)
	defer func() { l.functions = l.functions[:len(l.functions)-1] }()
	for i, param := range params {
		l.declare(param, values[i])
	}
	for result := range signature.Results().Variables() {
		if kindOf(result.Type()) != types.Invalid && kindOf(result.Type()) != types.Int {
			l.declare(result, vectorConstant(0))
		}
	}
	return l.body(decl)
}

func (l *lowerer) convert(e *ast.CallExpr) value {
	from, to := l.kind(e.Args[0]), l.kind(e)
	if from == to {
		return l.expr(e.Args[0])
	}
	v := l.exprOrPlace(e.Args[0])
	if n, ok := v.(integer); ok {
		v, from = l.inLanes(n), types.Int32
	}
	r := l.asVector(e, v)
	switch {
	case to == types.Float32 && from != types.Uint32:
		return l.vectorOp(opToFloat, r, nil)
	case to == types.Int32 && from == types.Float32:
		return l.vectorOp(opToInt, r, nil)
	case from == types.Float32:
	case to == types.Int32 || to == types.Uint32:
		return r
	case to == types.Uint8:
		return l.vectorOp(opAnd, r, vectorConstant(0xff))
	}
	l.fail(e, "unsupported conversion; go through int32")
	return nil
}

// inLanes is an int as each lane has it.
func (l *lowerer) inLanes(n integer) *register {
	if n.lane && n.register == l.lanes.counter && n.offset == 0 {
		return l.lanes.numbers
	}
	first := l.vectorOp(opSplat, l.scalarOf(n), nil)
	switch {
	case n.lane:
		return l.vectorOp(opAdd, first, l.vectorOp(opIota, nil, nil))
	case l.isCount(n):
		return l.vectorOp(opAdd, first, l.vectorOp(opRank, l.reaching(), nil))
	}
	return first
}
