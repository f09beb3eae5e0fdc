package simd

// Resize is [Resize] for both parts.
func (s *Signal) Resize(n int) { s.Re, s.Im = Resize(s.Re, n), Resize(s.Im, n) }
