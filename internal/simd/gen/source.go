package main

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
)

// sizes lays out arguments and structs, which amd64 and arm64 do alike.
var sizes = types.SizesFor("gc", "amd64")

// source is the type-checked package of kernel descriptions.
type source struct {
	fset  *token.FileSet
	info  *types.Info
	files []sourceFile
	funcs map[types.Object]*ast.FuncDecl
}

type sourceFile struct {
	name string
	text []byte
	ast  *ast.File
}

func load(dir string) (*source, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	src := &source{
		fset:  token.NewFileSet(),
		funcs: map[types.Object]*ast.FuncDecl{},
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{},
			Defs:  map[*ast.Ident]types.Object{},
			Uses:  map[*ast.Ident]types.Object{},
		},
	}
	var trees []*ast.File
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		tree, err := parser.ParseFile(src.fset, path, text, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		trees = append(trees, tree)
		src.files = append(src.files, sourceFile{filepath.Base(path), text, tree})
	}
	config := types.Config{Importer: importer.ForCompiler(src.fset, "source", nil), Sizes: sizes}
	if _, err := config.Check("kernels", src.fset, trees, src.info); err != nil {
		return nil, err
	}
	for _, tree := range trees {
		for _, decl := range tree.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				src.funcs[src.info.Defs[f.Name]] = f
			}
		}
	}
	return src, nil
}

// kernels lists the file's exported functions. The others are inlined into them.
func (f sourceFile) kernels() []*ast.FuncDecl {
	var list []*ast.FuncDecl
	for _, decl := range f.ast.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Name.IsExported() {
			list = append(list, fn)
		}
	}
	return list
}

// kind is an expression's basic type, or types.Invalid if it has another.
func (s *source) kind(e ast.Expr) types.BasicKind { return kindOf(s.info.TypeOf(e)) }

func kindOf(t types.Type) types.BasicKind {
	if t != nil {
		if basic, ok := types.Default(t).Underlying().(*types.Basic); ok {
			return basic.Kind()
		}
	}
	return types.Invalid
}

// callTo gives e as a call of the named function, or nil if it is something else.
func callTo(e ast.Expr, name string) *ast.CallExpr {
	if call, ok := e.(*ast.CallExpr); ok {
		if id, ok := call.Fun.(*ast.Ident); ok && id.Name == name {
			return call
		}
	}
	return nil
}
