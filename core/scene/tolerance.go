package scene

import (
	"cmp"
	"encoding/json"
)

// defaultTolerance is that of rocks of 0.3 m and over, when tolerance_m is auto.
const defaultTolerance = 0.006

// auto is how a nil [Spec.Tolerance] is written.
const auto = "auto"

// bareSpec has the fields of a Spec without its methods.
type bareSpec Spec

// specText is a Spec whose tolerance_m may be a word. Its own fields hide the Spec's, and come first.
type specText struct {
	Seed      uint64          `json:"seed"`
	Tolerance json.RawMessage `json:"tolerance_m"`
	*bareSpec
}

// MarshalJSON writes a nil Tolerance as "auto".
func (s Spec) MarshalJSON() (text []byte, err error) {
	tolerance := []byte(`"` + auto + `"`)
	if s.Tolerance != nil {
		tolerance, err = json.Marshal(s.Tolerance)
	}
	text, failed := json.Marshal(specText{s.Seed, tolerance, (*bareSpec)(&s)})
	return text, cmp.Or(err, failed)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Spec) UnmarshalJSON(data []byte) error {
	text := specText{Seed: s.Seed, bareSpec: (*bareSpec)(s)}
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	if s.Seed, s.Tolerance = text.Seed, nil; text.Tolerance == nil || string(text.Tolerance) == `"`+auto+`"` {
		return nil
	}
	return json.Unmarshal(text.Tolerance, &s.Tolerance)
}
