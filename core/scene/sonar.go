package scene

import "cmp"

// Sonar is the pass that images a scene. A nil field was not written: its default depends on the
// others and on the extent, and is package sonar's to choose.
type Sonar struct {
	Track    *[4]float64 `json:"track,omitzero"` // x0, y0, x1, y1
	Side     Side        `json:"side,omitzero"`
	Altitude *float64    `json:"altitude_m,omitzero"`
	Range    *[2]float64 `json:"range_m,omitzero"` // near and far, along the ground
	Pixel    *float64    `json:"pixel_m,omitzero"`
	Looks    *int        `json:"looks,omitzero"` // 0 turns speckle off
}

// Side is where a sonar looks, seen along its track. Empty means Starboard.
type Side string

// The two sides.
const (
	Starboard Side = "starboard"
	Port      Side = "port"
)

// String is the side's name in scene files.
func (s Side) String() string { return string(cmp.Or(s, Starboard)) }

func (s Sonar) resolve(b block) Sonar {
	out := Sonar{
		Side:     choose(b, "side", string(s.Side), "", []Side{Starboard, Port}),
		Altitude: b.optional("altitude_m", s.Altitude, span{0.01, 1e4}),
		Pixel:    b.optional("pixel_m", s.Pixel, cellSpan),
	}
	if s.Looks != nil {
		out.Looks = new(int(b.whole("looks", new(int64(*s.Looks)), 0, span{0, 1000})))
	}
	if t := s.Track; t != nil {
		if b.coordinates("track", *t) && t[0] == t[2] && t[1] == t[3] {
			b.fail("track", "it starts where it ends; give two different points as [x0, y0, x1, y1]")
		}
		out.Track = new(*t)
	}
	if r := s.Range; r != nil {
		if valid := (span{0, 1e5}); !valid.holds(r[0]) || !valid.holds(r[1]) || r[0] >= r[1] {
			b.fail("range_m", "found [%s, %s]; give [near, far] in metres %v, with far beyond near", show(r[0]), show(r[1]), valid)
		}
		out.Range = new(*r)
	}
	return out
}
