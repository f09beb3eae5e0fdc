package simd

// Resize gives all three slices the length n, as the function Resize does, and the room of a Table.
func (v *Vecs) Resize(n int) {
	room := max(n, ShortTable)
	v.X, v.Y, v.Z = Resize(v.X, room)[:n], Resize(v.Y, room)[:n], Resize(v.Z, room)[:n]
}
