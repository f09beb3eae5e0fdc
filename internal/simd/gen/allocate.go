package main

import (
	"cmp"
	"math"
	"slices"
)

// storage is where a virtual register lives: in a machine register, or else on the stack.
type storage struct {
	name   string
	offset int
}

type allocation struct {
	storage   map[*register]storage
	frameSize int
}

// interval is the live range of a virtual register. One may begin at the instruction where another ends, since
// every operation reads before it writes.
type interval struct {
	span
	register *register
	uses     float64     // weighted by the depth of loops
	partners []*register // those that it is moved to or from: sharing a machine register saves the move
}

func (v *interval) overlaps(o *interval) bool { return v.first < o.last && o.first < v.last }

func (v *interval) priority() float64 { return v.uses / float64(v.last-v.first+1) }

// allocate hands out machine registers to the intervals with the densest use first.
func allocate(k *kernel, vectors, scalars []string, vectorSize int) allocation {
	list := intervals(k)
	slices.SortStableFunc(list, func(a, b *interval) int { return cmp.Compare(b.priority(), a.priority()) })
	result := allocation{storage: map[*register]storage{}}
	assigned := map[string][]*interval{}
	var spilledScalars []*register // whose slots come last, which keeps those of vectors aligned
	for _, v := range list {
		choices := vectors
		if v.register.scalar {
			choices = scalars
		}
		for _, partner := range v.partners {
			if name := result.storage[partner].name; name != "" {
				choices = append([]string{name}, choices...)
			}
		}
		i := slices.IndexFunc(choices, func(name string) bool { return !slices.ContainsFunc(assigned[name], v.overlaps) })
		switch {
		case i >= 0:
			result.storage[v.register] = storage{name: choices[i]}
			assigned[choices[i]] = append(assigned[choices[i]], v)
		case v.register.scalar:
			spilledScalars = append(spilledScalars, v.register)
		default:
			result.spill(v.register, vectorSize)
		}
	}
	for _, r := range spilledScalars {
		result.spill(r, 16) // arm64 keeps its frames to multiples of that
	}
	return result
}

func (a *allocation) spill(r *register, size int) {
	a.storage[r] = storage{offset: a.frameSize}
	a.frameSize += size
}

func intervals(k *kernel) []*interval {
	var list []*interval
	of := map[*register]*interval{}
	for at, in := range k.code {
		for _, r := range in.registers() {
			if of[r] == nil {
				of[r] = &interval{span: span{first: at}, register: r}
				list = append(list, of[r])
			}
			of[r].last = at
			of[r].uses += math.Ldexp(1, 2*in.depth)
		}
		if (in.op == opMove || in.op == opIntMove) && !in.a.constant {
			of[in.dst].partners = append(of[in.dst].partners, in.a)
			of[in.a].partners = append(of[in.a].partners, in.dst)
		}
		if in.op == opJumpIfLess { // a loop's end: what was live at its top stays live for the next round
			top := k.labelAt(in.imm)
			for _, v := range list {
				if v.first < top && v.last > top {
					v.last = at
				}
			}
		}
	}
	return list
}
