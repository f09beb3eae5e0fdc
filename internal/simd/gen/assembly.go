package main

import (
	"fmt"
	"slices"
	"strings"
)

// assembly is a file in the making, and what its emitters share.
type assembly struct {
	text      strings.Builder
	constants []int64
	lookUps   int // emitted so far, to name their labels
	// afterReturn emits the code that the present function keeps out of its usual path.
	afterReturn []func()
	// packs is the table of the orders and ranks of lanes, by mask, if some kernel needs it.
	packs []int64
	allocation
}

func newAssembly() *assembly {
	a := &assembly{}
	a.text.WriteString("//go:build !purego\n\n#include \"textflag.h\"\n")
	return a
}

func (a *assembly) put(mnemonic string, operands ...string) {
	fmt.Fprintln(&a.text, strings.TrimRight("\t"+mnemonic+" "+strings.Join(operands, ", "), " "))
}

func (a *assembly) mark(label string) { a.text.WriteString(label + ":\n") }

func (a *assembly) begin(k *kernel, backEnd string, frameSize int) {
	fmt.Fprintf(&a.text, "\nTEXT ·%s(SB), 0, $%d-%d\n", k.symbol(backEnd), frameSize, k.argSize)
}

// The data table starts with the numbers 0 to 15, for opIota, and goes on with the constants.
const iotaSize = 64

// constantOffset is the place in the data table of a constant, repeated to fill size bytes.
func (a *assembly) constantOffset(r *register, size int) int {
	if !slices.Contains(a.constants, r.bits) {
		a.constants = append(a.constants, r.bits)
	}
	return iotaSize + size*slices.Index(a.constants, r.bits)
}

func (a *assembly) finish(constantSize int) string {
	var words []int64
	for i := range int64(iotaSize / 4) {
		words = append(words, i)
	}
	for _, bits := range a.constants {
		words = append(words, slices.Repeat([]int64{bits}, constantSize/4)...)
	}
	if a.data("table", words); a.packs != nil {
		a.data("packs", a.packs)
	}
	return a.text.String()
}

func (a *assembly) data(name string, words []int64) {
	a.text.WriteString("\n")
	for i := 0; i < len(words); i += 2 {
		fmt.Fprintf(&a.text, "DATA %s<>+%d(SB)/8, $0x%08x%08x\n", name, 4*i, words[i+1], words[i])
	}
	fmt.Fprintf(&a.text, "GLOBL %s<>(SB), RODATA|NOPTR, $%d\n", name, 4*len(words))
}

func immediate(n int64) string { return fmt.Sprintf("$%d", n) }

func label(n int64) string { return fmt.Sprintf("label%d", n) }

// numbered lists the names prefix+first to prefix+last.
func numbered(prefix string, first, last int) []string {
	var names []string
	for i := first; i <= last; i++ {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return names
}
