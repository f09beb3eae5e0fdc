package simd

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"
)

type backEnd int

const (
	useGeneric backEnd = iota
	useAVX2
	useAVX512
	useNEON
)

var names = [...]string{useGeneric: "generic", useAVX2: "avx2", useAVX512: "avx512", useNEON: "neon"}

const (
	builtForX86 = hasAssembly && runtime.GOARCH == "amd64"
	builtForArm = hasAssembly && runtime.GOARCH == "arm64"
)

// active changes speed, never results.
var active = automatic()

func (b backEnd) runsHere() bool {
	switch b {
	case useAVX2:
		return builtForX86 && cpuid.CPU.Supports(cpuid.AVX2, cpuid.POPCNT)
	case useAVX512:
		return builtForX86 && cpuid.CPU.Supports(cpuid.AVX512F, cpuid.AVX512DQ, cpuid.AVX2, cpuid.POPCNT)
	case useNEON:
		return builtForArm
	default:
		return true
	}
}

func automatic() backEnd {
	for _, b := range []backEnd{useAVX512, useAVX2, useNEON} {
		if b.runsHere() {
			return b
		}
	}
	return useGeneric
}

// Name is that of the back end in use.
func Name() string { return names[active] }

// Available lists the back ends that this build can run on this processor.
func Available() []string {
	var list []string
	for b, name := range names {
		if backEnd(b).runsHere() {
			list = append(list, name)
		}
	}
	return list
}

// Use selects a back end by name, or the best one for "auto". No kernel may be running.
func Use(name string) error {
	switch {
	case name == "auto":
		active = automatic()
	case slices.Contains(Available(), name):
		active = backEnd(slices.Index(names[:], name))
	default:
		return fmt.Errorf("the SIMD back end %q is not available here; choose auto, %s", name, strings.Join(Available(), ", "))
	}
	return nil
}
