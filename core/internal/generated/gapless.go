package generated

// Gapless reports whether the bed is known to have a height everywhere.
func (g *Bed) Gapless() bool { return g.base == nil }
