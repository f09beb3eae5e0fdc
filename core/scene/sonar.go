package scene

import (
	"cmp"

	"github.com/clast-rocks/clast/core/internal/limits"
)

// Sonar is the pass that images a scene. A nil or empty field was not written: its default depends on the
// others and on the extent, and is package sonar's to choose, or a data set's to draw.
type Sonar struct {
	Track    *[4]float64 `json:"track,omitzero"` // x0, y0, x1, y1
	Side     Side        `json:"side,omitzero"`
	Altitude *float64    `json:"altitude_m,omitzero"`
	Range    *[2]float64 `json:"range_m,omitzero"` // near and far, along the ground
	Pixel    *float64    `json:"pixel_m,omitzero"`
	Looks    *int        `json:"looks,omitzero"` // 0 turns speckle off

	Sensor     Sensor   `json:"sensor,omitzero"`
	Resolution *float64 `json:"resolution_m,omitzero"` // the width of a point's image at half its power
	Beam       *float64 `json:"beam_deg,omitzero"`     // of a side-scan, along the track
	Texture    *float64 `json:"texture,omitzero"`      // 0 turns it off, and 1 is natural
	ShadowDB   *float64 `json:"shadow_db,omitzero"`    // what fills a shadow at mid-swath, relative to a level bed

	GreyDB *[2]float64 `json:"grey_db,omitzero"` // the levels that a picture shows as black and as white, relative to a level bed
}

// Side is where a sonar looks, seen along its track. Empty means Starboard.
type Side string

// The sides.
const (
	Starboard Side = "starboard"
	Port      Side = "port"
	Both      Side = "both"
)

// String is the side's name in scene files.
func (s Side) String() string { return string(cmp.Or(s, Starboard)) }

// Sensor is a kind of sonar. Empty means SAS.
type Sensor string

// A synthetic aperture has the same resolution at every range. A side-scan's beam widens.
const (
	SAS      Sensor = "sas"
	SideScan Sensor = "sidescan"
)

// String is the sensor's name in scene files.
func (s Sensor) String() string { return string(cmp.Or(s, SAS)) }

func (s Sonar) resolve(b block) Sonar {
	sensor := string(s.Sensor)
	if canonical(sensor) == "side_scan" {
		sensor = string(SideScan)
	}
	out := Sonar{
		Side:       choose(b, "side", string(s.Side), "", []Side{Starboard, Port, Both}),
		Altitude:   b.optional("altitude_m", s.Altitude, span(limits.Altitude)),
		Pixel:      b.optional("pixel_m", s.Pixel, cellSpan),
		Sensor:     choose(b, "sensor", sensor, "", []Sensor{SAS, SideScan}),
		Resolution: b.optional("resolution_m", s.Resolution, cellSpan),
		Beam:       b.optional("beam_deg", s.Beam, span(limits.Beam)),
		Texture:    b.optional("texture", s.Texture, span{0, 3}),
		ShadowDB:   b.optional("shadow_db", s.ShadowDB, span{-100, -1}),
	}
	if s.Beam != nil && out.Sensor != SideScan && b.sound("sensor") {
		b.fail("beam_deg", "only a side-scan has a beam; add `sensor: sidescan`, or remove it")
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
		if valid := span(limits.GroundRange); !valid.holds(r[0]) || !valid.holds(r[1]) || r[0] >= r[1] {
			b.fail("range_m", "found [%s, %s]; give [near, far] in metres %v, with far beyond near", show(r[0]), show(r[1]), valid)
		}
		out.Range = new(*r)
	}
	if g := s.GreyDB; g != nil {
		if valid := (span{-100, 100}); !valid.holds(g[0]) || !valid.holds(g[1]) || g[1]-g[0] < 1 {
			b.fail("grey_db", "found [%s, %s]; give [black, white] in dB %v, with white at least 1 above black", show(g[0]), show(g[1]), valid)
		}
		out.GreyDB = new(*g)
	}
	return out
}
