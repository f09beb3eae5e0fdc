package sprite

import (
	"encoding/json"
	"fmt"
	"io"
)

type jsonSize struct {
	W int `json:"w"`
	H int `json:"h"`
}

type jsonBox struct {
	X int `json:"x"`
	Y int `json:"y"`
	jsonSize
}

type jsonPivot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type jsonFrame struct {
	Frame            jsonBox   `json:"frame"`
	Rotated          bool      `json:"rotated"`
	Trimmed          bool      `json:"trimmed"`
	SpriteSourceSize jsonBox   `json:"spriteSourceSize"`
	SourceSize       jsonSize  `json:"sourceSize"`
	Duration         int       `json:"duration"`
	Pivot            jsonPivot `json:"pivot"`
	Anchor           jsonPivot `json:"anchor"` // the same, by the name that PixiJS reads
}

type jsonMeta struct {
	App       string     `json:"app"`
	Version   string     `json:"version"`
	Image     string     `json:"image"`
	Format    string     `json:"format"`
	Size      jsonSize   `json:"size"`
	Scale     string     `json:"scale"`
	FrameTags []struct{} `json:"frameTags"`
	Layers    []struct{} `json:"layers"`
	Slices    []struct{} `json:"slices"`
}

// WriteJSON describes the atlas, which is stored as imageName, in the hash form of Aseprite and
// TexturePacker. A pivot is in parts of its frame's size, as TexturePacker has it.
func (a *Atlas) WriteJSON(w io.Writer, imageName string) error {
	frames := make(map[string]jsonFrame, len(a.Frames))
	for _, f := range a.Frames {
		size := jsonSize{f.Bounds.Dx(), f.Bounds.Dy()}
		pivot := jsonPivot{float64(f.Pivot.X) / float64(size.W), float64(f.Pivot.Y) / float64(size.H)}
		frames[f.Name] = jsonFrame{
			Frame: jsonBox{f.Bounds.Min.X, f.Bounds.Min.Y, size}, SpriteSourceSize: jsonBox{0, 0, size}, SourceSize: size,
			Duration: 100, Pivot: pivot, Anchor: pivot,
		}
	}
	none := []struct{}{}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	err := encoder.Encode(struct {
		Frames map[string]jsonFrame `json:"frames"`
		Meta   jsonMeta             `json:"meta"`
	}{frames, jsonMeta{"clast", "1.0", imageName, "I8", jsonSize{a.Size.X, a.Size.Y}, "1", none, none, none}})
	if err != nil {
		return fmt.Errorf("writing the atlas's JSON: %w", err)
	}
	return nil
}
