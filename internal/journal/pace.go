package journal

import "time"

// Pace spaces checkpoints so that a stop loses at most a twentieth of the work, whether that is
// counted in pieces or in time.
type Pace struct {
	start, last time.Time
	saved       int
}

// NewPace starts from the pieces of work that earlier runs have done.
func NewPace(done int, now time.Time) *Pace { return &Pace{now, now, done} }

// Due reports whether it is time for a checkpoint, and if so assumes that the caller saves one.
func (p *Pace) Due(done int, now time.Time) bool {
	const share, longest = 20, 5 * time.Second
	if done-p.saved <= done/share && now.Sub(p.last) < min(now.Sub(p.start)/share, longest) {
		return false
	}
	p.last, p.saved = now, done
	return true
}
