package main

import "slices"

// optimise leaves fewer instructions in the loops. It changes no operation on numbers, and so no bit of a result.
func (k *kernel) optimise() {
	k.dropUnused()
	k.foldMoves()
	for end := range k.code {
		if k.code[end].op == opJumpIfLess {
			k.hoist(span{k.labelAt(k.code[end].imm), end})
		}
	}
	k.shareRepeats()
	k.sinkLoads()
}

func (k *kernel) labelAt(label int64) int {
	return slices.IndexFunc(k.code, func(in instruction) bool { return in.op == opLabel && in.imm == label })
}

func reads(code []instruction) map[*register]int {
	counts := map[*register]int{}
	for _, in := range code {
		for _, r := range in.sources() {
			counts[r]++
		}
	}
	return counts
}

func writes(code []instruction) map[*register]int {
	counts := map[*register]int{}
	for _, in := range code {
		counts[in.dst]++
	}
	return counts
}

// dropUnused drops the instructions on which no store, jump or result depends.
func (k *kernel) dropUnused() {
	needed := map[*register]bool{nil: true}
	for before := 0; len(needed) > before; {
		before = len(needed)
		for _, in := range slices.Backward(k.code) {
			for _, r := range in.sources() {
				if needed[in.dst] {
					needed[r] = true
				}
			}
		}
	}
	k.code = slices.DeleteFunc(k.code, func(in instruction) bool { return !needed[in.dst] })
}

// foldMoves makes an operation write straight to the variable that its result is then moved to.
func (k *kernel) foldMoves() {
	read, written := reads(k.code), writes(k.code)
	var code []instruction
	for _, in := range k.code {
		if last := len(code) - 1; in.op == opMove && last >= 0 && code[last].dst == in.a && read[in.a] == 1 && written[in.a] == 1 {
			code[last].dst = in.dst
		} else {
			code = append(code, in)
		}
	}
	k.code = code
}

// hoist moves what is the same in every round to before a loop's label, where there is sure to be a round.
func (k *kernel) hoist(loop span) {
	body := k.code[loop.first:loop.last]
	everywhere, inside := writes(k.code), writes(body)
	var before, within []instruction
	skipped := 0 // a jump may pass over the body up to here
	for at, in := range body {
		if in.op == opJumpIfNone || in.op == opJumpIfNotLess {
			skipped = max(skipped, k.labelAt(in.imm)-loop.first)
		}
		same := in.dst != nil && everywhere[in.dst] == 1 && !slices.ContainsFunc(in.sources(), func(r *register) bool { return inside[r] > 0 })
		if base := in.address.base; base != nil {
			// Lanes store only to slices of numbers. A struct of a slice may not exist where a jump skips its load.
			same = same && in.address.inStruct && (base.argument || at >= skipped)
		}
		if same {
			in.depth, inside[in.dst] = k.code[loop.first].depth, 0
			before = append(before, in)
		} else {
			within = append(within, in)
		}
	}
	copy(body, slices.Concat(before, within))
}

// shareRepeats drops an instruction that repeats one since the last label, and uses that one's result instead.
func (k *kernel) shareRepeats() {
	written, renamed := writes(k.code), map[*register]*register{}
	var code, available []instruction
	for _, in := range k.code {
		for _, r := range in.operands() {
			if first := renamed[*r]; first != nil {
				*r = first
			}
		}
		shareable := in.dst != nil && written[in.dst] == 1 && (in.address.base == nil || in.address.inStruct)
		if i := slices.IndexFunc(available, in.repeats); shareable && i >= 0 {
			renamed[in.dst] = available[i].dst
			continue
		}
		code = append(code, in)
		available = slices.DeleteFunc(available, func(o instruction) bool { return in.op == opLabel || slices.Contains(o.sources(), in.dst) })
		if shareable {
			available = append(available, in)
		}
	}
	k.code = code
}

// sinkLoads moves a vector's load down to its only use. That frees a register, and x86 then makes one instruction of the two.
func (k *kernel) sinkLoads() {
	read, written := reads(k.code), writes(k.code)
	for at := len(k.code) - 1; at >= 0; at-- {
		load := k.code[at]
		if load.op != opLoad && load.op != opSplatLoad || read[load.dst] != 1 || written[load.dst] != 1 {
			continue
		}
		rest := k.code[at+1:]
		stop := slices.IndexFunc(rest, func(in instruction) bool {
			return in.dst == nil || slices.Contains(load.sources(), in.dst) || slices.Contains(in.sources(), load.dst)
		})
		if slices.Contains(rest[stop].sources(), load.dst) {
			copy(k.code[at:], rest[:stop])
			k.code[at+stop] = load
		}
	}
}
