package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// location is a typed address in memory.
type location struct {
	address
	typ     types.Type
	path    string    // the Go expression for it, if that is the same throughout the kernel
	perLane bool      // each lane has the next element
	packed  bool      // each lane that reaches it has the next element
	gather  *register // each lane has the element with this index
}

// sliceHeader loads each word of a slice once, when it is first needed.
type sliceHeader struct {
	path   string
	elem   types.Type
	word   func(i int64) instruction
	loaded [3]*register
	last   *register // the highest index within its capacity, in every lane
}

const baseWord, lenWord, capWord = 0, 1, 2

func (l *lowerer) headerWord(s *sliceHeader, i int64) *register {
	if s.loaded[i] == nil {
		s.loaded[i] = l.once(s.word(i), true)
	}
	return s.loaded[i]
}

// locate lowers a field or an element without reading it.
func (l *lowerer) locate(e ast.Expr) value {
	switch e := e.(type) {
	case *ast.IndexExpr:
		s, ok := l.expr(e.X).(*sliceHeader)
		if !ok {
			l.fail(e, "only slices can be indexed")
		}
		return l.element(e, s, l.exprOrPlace(e.Index))
	case *ast.SelectorExpr:
		owner := l.info.TypeOf(e.X)
		if pointer, ok := owner.(*types.Pointer); ok {
			owner = pointer.Elem()
		}
		fields := slices.Collect(owner.Underlying().(*types.Struct).Fields())
		i := slices.IndexFunc(fields, func(f *types.Var) bool { return f.Name() == e.Sel.Name })
		v := l.expr(e.X)
		p, inMemory := v.(location)
		if !inMemory {
			return v.(tuple)[i]
		}
		p.typ, p.offset, p.inStruct = fields[i].Type(), p.offset+sizes.Offsetsof(fields)[i], true
		if p.path != "" {
			p.path += "." + e.Sel.Name
		}
		return p
	}
	l.fail(e, "expected a field or an element")
	return nil
}

// element locates s[index], and adds to the wrapper the check that makes the access safe.
func (l *lowerer) element(at ast.Node, s *sliceHeader, index value) location {
	size := sizes.Sizeof(s.elem)
	p := location{typ: s.elem, address: address{base: l.headerWord(s, baseWord)}}
	n, uniform := index.(integer)
	if !uniform {
		if size%4 != 0 {
			l.fail(at, "a table that lanes index must hold 32-bit numbers, or structs of them")
		}
		if p.gather = l.vectorOp(opUMin, index.(*register), l.lastIndex(s)); size > 4 {
			p.gather = l.vectorOp(opMul, p.gather, vectorConstant(uint32(size/4)))
		}
		l.check(fmt.Sprintf("need(%s, 1)", s.path))
		return p
	}
	switch {
	case n.lane && size > 4:
		l.fail(at, "lanes take consecutive bytes or 32-bit numbers; use a structure of arrays")
	case l.isCount(n) && size != 4:
		l.fail(at, "the count of lanes indexes only 32-bit numbers")
	case n.lane && n.register == l.lanes.counter && n.offset == 0 || l.isCount(n):
		l.check(fmt.Sprintf("needLanes(%s, %s)", s.path, l.lanes.countText))
	case n.within != s && !l.promised[s.path]:
		l.fail(at, fmt.Sprintf("begin the kernel with need(%s, n) to say how far it reaches", s.path))
	}
	p.perLane, p.packed, p.offset = n.lane, l.isCount(n), n.offset*size
	if size == 1 || size == 4 {
		p.index, p.scale = n.register, size
	} else if n.register != nil {
		p.base = l.scalarOp(opIntAdd, p.base, l.scalarOp(opIntMul, n.register, scalarConstant(size)))
	}
	return p
}

// lastIndex is the highest within a slice's capacity. Padding lanes hold any index at all, and are kept to that.
func (l *lowerer) lastIndex(s *sliceHeader) *register {
	if s.last == nil {
		last := l.once(instruction{op: opIntSub, a: l.headerWord(s, capWord), b: scalarConstant(1)}, true)
		s.last = l.once(instruction{op: opSplat, a: last}, false)
	}
	return s.last
}

func (l *lowerer) lookUp(table *sliceHeader, index *register) *register {
	l.check(fmt.Sprintf("need(%s, ShortTable)", table.path))
	return l.emit(instruction{
		op: opLookUp, dst: &register{}, a: index, b: l.headerWord(table, lenWord), c: l.lastIndex(table),
		address: address{base: l.headerWord(table, baseWord)},
	})
}

// read loads a location that holds a number or a slice. A struct stays where it is.
func (l *lowerer) read(v value) value {
	p, inMemory := v.(location)
	if !inMemory {
		return v
	}
	if t, ok := p.typ.Underlying().(*types.Slice); ok && p.path != "" {
		if l.slices[p.path] == nil {
			l.slices[p.path] = &sliceHeader{path: p.path, elem: t.Elem(), word: func(i int64) instruction {
				return instruction{op: opIntLoad, address: address{base: p.base, offset: p.offset + 8*i}}
			}}
		}
		return l.slices[p.path]
	}
	in := instruction{op: opSplatLoad, dst: &register{}, address: p.address, a: p.gather}
	switch kind := kindOf(p.typ); {
	case kind == types.Int && p.gather == nil:
		in.op, in.dst.scalar = opIntLoad, true
		return integer{register: l.emit(in)}
	case kind == types.Uint8 && p.perLane:
		in.op = opLoadBytes
	case kind != types.Float32 && kind != types.Int32 && kind != types.Uint32:
		return p
	case p.gather != nil:
		in.op = opGather
	case p.perLane:
		in.op = opLoad
	}
	return l.emit(in)
}

func (l *lowerer) store(target ast.Expr, v *register) {
	p, ok := l.locate(target).(location)
	if !ok || !p.perLane && !p.packed {
		l.fail(target, "a lane can store only to its own element")
	}
	if p.inStruct {
		l.fail(target, "store to a slice of numbers, not of structs")
	}
	if p.packed {
		v = l.vectorOp(opPermute, l.vectorOp(opPackOrder, l.reaching(), nil), v)
	} else if mask := l.all(l.conditions); mask != nil {
		v = l.choose(&register{}, mask, v, l.read(p).(*register))
	}
	in := instruction{op: opStore, a: v, address: p.address}
	if kindOf(p.typ) == types.Uint8 {
		in.op = opStoreBytes
	}
	l.emit(in)
}
