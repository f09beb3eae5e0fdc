package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// edit replaces the source from one position up to another.
type edit struct {
	from, to token.Pos
	text     string
}

// goFile copies a kernel file into package simd. Each kernel is renamed to be its own pure-Go twin,
// and edited to round as the assembly does. A wrapper that checks its slices and picks a back end
// takes its name. The twins are not lowered, so they also test the compiler.
func goFile(src *source, file sourceFile, kernels []*kernel) ([]byte, error) {
	offset := func(p token.Pos) int { return src.fset.Position(p).Offset }
	edits := []edit{{file.ast.FileStart, file.ast.Name.End(), "package simd"}}
	for _, k := range kernels {
		signature := string(file.text[offset(k.decl.Name.End()):offset(k.decl.Body.Lbrace)])
		edits = append(edits, edit{k.decl.Pos(), k.decl.Name.End(), wrapper(k, signature) + "func " + k.symbol("Generic")})
	}
	ast.Inspect(file.ast, func(n ast.Node) bool {
		edits = append(edits, exactEdits(src, n)...)
		return true
	})
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to)) })

	var out []byte
	at := 0
	for _, e := range edits {
		out = append(append(out, file.text[at:offset(e.from)]...), e.text...)
		at = offset(e.to)
	}
	return format.Source(append(out, file.text[at:]...))
}

// exactEdits makes a node compute what the vector code does. A conversion keeps a product from being
// fused into a sum, and Go's own min and max have other rules for NaN and −0.
func exactEdits(src *source, n ast.Node) []edit {
	varyingFloat := func(e ast.Expr) bool { return src.kind(e) == types.Float32 && src.info.Types[e].Value == nil }
	multiplies := func(t token.Token) bool { return t == token.MUL || t == token.QUO }
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if multiplies(n.Op) && varyingFloat(n) {
			return []edit{{n.Pos(), n.Pos(), "float32("}, {n.End(), n.End(), ")"}}
		}
	case *ast.AssignStmt:
		if operator := n.Tok - token.ADD_ASSIGN + token.ADD; multiplies(operator) && varyingFloat(n.Lhs[0]) {
			opening := fmt.Sprintf("= float32(%s %s (", types.ExprString(n.Lhs[0]), operator)
			return []edit{{n.TokPos, n.TokPos + 2, opening}, {n.End(), n.End(), "))"}}
		}
	case *ast.CallExpr:
		if (callTo(n, "min") != nil || callTo(n, "max") != nil) && varyingFloat(n) {
			return []edit{{n.Fun.End(), n.Fun.End(), "Float"}}
		}
	}
	return nil
}

func wrapper(k *kernel, signature string) string {
	var names []string
	for _, field := range k.decl.Type.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	call := func(backEnd string) string {
		text := k.symbol(backEnd) + "(" + strings.Join(names, ", ") + ")"
		if k.decl.Type.Results != nil {
			return "return " + text
		}
		return text
	}
	var body, declarations strings.Builder
	for _, b := range []struct{ name, built string }{{"AVX2", "builtForX86"}, {"AVX512", "builtForX86"}, {"NEON", "builtForArm"}} {
		fmt.Fprintf(&body, "if %s && active == use%s {\n%s\n} else ", b.built, b.name, call(b.name))
		fmt.Fprintf(&declarations, "//go:noescape\nfunc %s%s\n\n", k.symbol(b.name), signature)
	}
	return fmt.Sprintf("func %s%s{\n%s\n%s{\n%s\n}\n}\n\n%s",
		k.decl.Name.Name, signature, strings.Join(k.checks, "\n"), &body, call("Generic"), &declarations)
}
