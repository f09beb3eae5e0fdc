//go:build purego

package simd

const hasAssembly = false
