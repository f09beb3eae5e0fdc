//go:build unix

package simd

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// guarded gives memory that ends where a page begins that no access is allowed to.
func guarded(t testing.TB, size int) []byte {
	page := os.Getpagesize()
	end := (size/page + 1) * page
	memory, err := unix.Mmap(-1, 0, end+page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	if err := unix.Mprotect(memory[end:], unix.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	return memory[end-size : end : end]
}
