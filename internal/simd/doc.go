// Package simd holds clast's vector kernels. Each is described once, as scalar Go in gen/kernels,
// and the generator in gen makes four versions that give the same bits: AVX2, AVX-512, NEON and a
// pure-Go twin. No version fuses a multiplication or approximates a reciprocal.
//
// # Calling a kernel
//
// A kernel works on whole vectors, so it reads and overwrites up to [Lanes] − 1 elements past the
// end of its slices. Get them from [Resize]; a slice without that room makes the kernel panic.
// Kernels do not allocate, and are safe for concurrent use on different buffers.
//
// # Writing a kernel
//
// Add an exported function to a file in gen/kernels, run go generate, and give it a case in this
// package's tests. The rounds of its loop over lanes run side by side:
//
//	func Scale(dst, x []float32, k float32) {
//		for i := range lanes(len(dst)) {
//			dst[i] = k * x[i]
//		}
//	}
//
// The generator accepts this much of Go:
//
//   - Arguments are slices, pointers to structs, ints, and 32-bit numbers. Exported types become
//     part of this package.
//   - A float32, int32, uint32 or bool may differ from lane to lane, and so may a struct of them. A
//     uint8 can only be loaded, converted and stored. An int is the same in all lanes: it counts
//     loops and indexes, and has +, -, * and shifts.
//   - Loops range over an int or a slice, outside the loop over lanes or inside it. One outside it may
//     end early with if a <= b { break }. No round of the loop over lanes may read what another stores.
//   - An if becomes a mask, and a long one is skipped when no lane takes it. So it does not guard a load.
//   - Methods and unexported functions are inlined. Their only return is their last statement.
//     gen/kernels/lanes.go has those that the generator knows, such as choose, sqrt and bits.
//   - s[i+k] is a vector of consecutive elements, s[k] is one element for all lanes, and an int32 or
//     uint32 index gathers. Lanes store only to s[i+k]. Unless a slice is indexed by i alone, by
//     ranging over it, or by gathering, begin with need(s, n) to say how far the kernel reaches.
//   - lookUp(s, k) gathers, more quickly where s is short. The caller gets s from [Table].
//   - A kernel may return one named int, in which n++ counts the lanes that reach it, or
//     n = max(n, int(x)) keeps the greatest of a uint32.
//   - Before an n++ and under the same ifs, s[n] = x packs those lanes' values, and uint32(n) is each
//     one's place. Up to [Lanes] elements after the last are overwritten. There is then only one n++.
//   - min and max of floats compare and select: they give their second argument if either is NaN.
//     A float must be in range when it is converted to int32.
package simd

//go:generate go run -C gen .
