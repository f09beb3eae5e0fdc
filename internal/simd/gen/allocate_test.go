package main

import (
	"fmt"
	"testing"
)

// Two machine registers make most values spill, and thirteen few.
func TestValuesThatAreLiveTogetherNeverShareStorage(t *testing.T) {
	src, err := load("kernels")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range src.files {
		for _, decl := range file.kernels() {
			k, err := lower(src, decl)
			if err != nil {
				t.Fatal(err)
			}
			for _, n := range []int{2, 13} {
				if err := replay(k, allocate(k, numbered("V", 1, n), numbered("R", 1, n), 16)); err != nil {
					t.Errorf("%s with %d registers: %v", decl.Name, n, err)
				}
			}
		}
	}
}

// replay goes through the code, twice round each loop, and notes which value each storage holds.
// Every read must find its own value there.
func replay(k *kernel, a allocation) error {
	holds, labels, repeated := map[storage]*register{}, map[int64]int{}, map[int]bool{}
	for at := 0; at < len(k.code); at++ {
		in := k.code[at]
		for _, r := range []*register{in.a, in.b, in.c, in.address.base, in.address.index} {
			if r != nil && !r.constant && holds[a.storage[r]] != r {
				return fmt.Errorf("instruction %d reads %+v, which holds another value", at, a.storage[r])
			}
		}
		switch {
		case in.dst != nil:
			holds[a.storage[in.dst]] = in.dst
		case in.op == opLabel:
			labels[in.imm] = at
		case in.op == opJumpIfLess && !repeated[at]:
			repeated[at], at = true, labels[in.imm]
		}
	}
	return nil
}
