package remesh

// queue is a binary heap that gives its least number first. container/heap would allocate for each.
type queue []uint64

func (q *queue) push(x uint64) {
	h := append(*q, x)
	*q = h
	h.raise(len(h)-1, x)
}

func (q queue) raise(i int, x uint64) {
	for parent := (i - 1) / 2; i > 0 && q[parent] > x; i, parent = parent, (parent-1)/2 {
		q[i] = q[parent]
	}
	q[i] = x
}

// pop takes the hole to the bottom before it fills it, which needs no branch that is hard to predict.
func (q *queue) pop() uint64 {
	h := *q
	least, last, i := h[0], len(h)-1, 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		child += int((h[child+1] - h[child]) >> 63)
		h[i] = h[child]
	}
	h.raise(i, h[last])
	*q = h[:last]
	return least
}
