package sprite

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
)

func TestFramesKeepTheirDistanceAndStandOnTheirPivots(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		look := Look{
			Sun:   Sun{rapid.Float64Range(0, 360).Draw(r, "azimuth"), rapid.Float64Range(1, 90).Draw(r, "elevation")},
			Pitch: rapid.Float64Range(10, 90).Draw(r, "pitch"),
			Shape: rapid.SampledFrom([]string{"", "river", "rounded", "subangular", "angular", "platy", "prismatic"}).Draw(r, "shape"),
		}
		o := SheetOptions{
			Seed: rapid.Uint64().Draw(r, "seed"), Look: look, Widths: []int{rapid.IntRange(pixelart.MinWidth, 64).Draw(r, "width"), 9}, Variants: 1,
			Padding: rapid.IntRange(0, 3).Draw(r, "padding"), Extrude: rapid.IntRange(0, 2).Draw(r, "extrude"),
		}
		atlas, err := Sheet(t.Context(), o)
		if err != nil {
			r.Fatal(err)
		}
		for i, f := range atlas.Frames {
			room := f.Bounds.Inset(-o.Extrude - o.Padding)
			if !room.In(image.Rectangle{Max: atlas.Size}) {
				r.Fatalf("%s at %v crosses the edge of %v", f.Name, f.Bounds, atlas.Size)
			}
			for _, g := range atlas.Frames[:i] {
				if room.Overlaps(g.Bounds.Inset(-o.Extrude)) {
					r.Fatalf("%s at %v crowds %s at %v", f.Name, f.Bounds, g.Name, g.Bounds)
				}
			}
			// The nearest point of the ground under a stone is at most its half diagonal from its axis.
			below, most := f.Bounds.Dy()-f.Pivot.Y, 0.8*float64(f.Bounds.Dx())*math.Sin(o.Look.Pitch*math.Pi/180)+0.1*float64(f.Bounds.Dy())+2
			if !strings.HasSuffix(f.Name, "shadow") && (below < 0 || float64(below) > most) {
				r.Fatalf("%s reaches %d px below its pivot", f.Name, below)
			}
			y := f.Bounds.Min.Y + f.Bounds.Dy()/2
			if row := atlas.row(y); row[f.Bounds.Min.X-o.Extrude] != row[f.Bounds.Min.X] {
				r.Fatalf("%s is not extruded", f.Name)
			}
		}
	})
}

func TestJSONIsInHashForm(t *testing.T) {
	small, err := Sheet(t.Context(), SheetOptions{Normals: true})
	if err != nil {
		t.Fatal(err)
	}
	atlas, err := small.Enlarged(3)
	var text bytes.Buffer
	if err != nil || atlas.WriteJSON(&text, `a "b".png`) != nil {
		t.Fatal(err)
	}
	type box struct{ X, Y, W, H int }
	var file struct {
		Frames map[string]struct {
			Frame, SpriteSourceSize, SourceSize box
			Pivot                               struct{ X, Y float64 }
		}
		Meta struct {
			Image string
			Size  box
		}
	}
	if err := json.Unmarshal(text.Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	if len(file.Frames) != len(small.Frames) || file.Meta.Image != `a "b".png` || file.Meta.Size != (box{W: 3 * small.Size.X, H: 3 * small.Size.Y}) {
		t.Fatalf("%d frames, and %+v", len(file.Frames), file.Meta)
	}
	for _, f := range small.Frames {
		got, size := file.Frames[f.Name], box{W: 3 * f.Bounds.Dx(), H: 3 * f.Bounds.Dy()}
		pivot := image.Pt(int(math.Round(got.Pivot.X*float64(size.W))), int(math.Round(got.Pivot.Y*float64(size.H))))
		if got.Frame != (box{3 * f.Bounds.Min.X, 3 * f.Bounds.Min.Y, size.W, size.H}) || got.SourceSize != size || got.SpriteSourceSize != size || pivot != f.Pivot.Mul(3) {
			t.Errorf("%+v became %+v", f, got)
		}
	}
}

func TestNormalsAreUnitAndPointOutward(t *testing.T) {
	atlas, err := Sheet(t.Context(), SheetOptions{Widths: []int{32}, Normals: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range slices.DeleteFunc(atlas.Frames, func(f AtlasFrame) bool { return strings.HasSuffix(f.Name, "shadow") }) {
		middle := f.Bounds.Min.Add(f.Bounds.Size().Div(2))
		var right, up float64
		for y := f.Bounds.Min.Y; y < f.Bounds.Max.Y; y++ {
			for x := f.Bounds.Min.X; x < f.Bounds.Max.X; x++ {
				c, stone := atlas.Normals.NRGBAAt(x, y), atlas.row(y)[x] != 0
				if (c.A != 0) != stone || (atlas.Unlit.row(y)[x] != 0) != stone {
					t.Fatalf("the layers differ in outline at %d, %d", x, y)
				}
				if !stone {
					continue
				}
				nx, ny, nz := float64(c.R)/127.5-1, float64(c.G)/127.5-1, float64(c.B)/127.5-1
				if length := math.Sqrt(nx*nx + ny*ny + nz*nz); math.Abs(length-1) > 0.02 {
					t.Fatalf("the normal at %d, %d has length %v", x, y, length)
				}
				right, up = right+nx*float64(x-middle.X), up+ny*float64(middle.Y-y)
			}
		}
		if right <= 0 || up <= 0 {
			t.Errorf("%s: red does not point right (%v), or green up (%v)", f.Name, right, up)
		}
	}
}

func TestUnlitLayerIgnoresTheSun(t *testing.T) {
	var layers [2][]uint8
	for i, sun := range []Sun{{}, {100, 20}} {
		atlas, err := Sheet(t.Context(), SheetOptions{Look: Look{Sun: sun}, Normals: true})
		if err != nil {
			t.Fatal(err)
		}
		for j := 0; j < len(atlas.Frames); j += 2 {
			b := atlas.Frames[j].Bounds
			for y := b.Min.Y; y < b.Max.Y; y++ {
				layers[i] = append(layers[i], atlas.Unlit.row(y)[b.Min.X:b.Max.X]...)
			}
		}
	}
	if len(layers[0]) == 0 || !bytes.Equal(layers[0], layers[1]) {
		t.Error("the unlit stones differ")
	}
}

func TestBadSheetsAreRefused(t *testing.T) {
	for _, o := range []SheetOptions{
		{Widths: []int{4}}, {Widths: []int{513}}, {Padding: -1}, {Variants: -1}, {Look: Look{Pitch: 5}}, {Look: Look{Pitch: math.NaN()}},
		{Look: Look{Sun: Sun{90, -3}}}, {Look: Look{Sun: Sun{90, 91}}}, {Look: Look{Sun: Sun{math.Inf(1), 30}}}, {Look: Look{Shape: "file"}},
	} {
		if _, err := Sheet(t.Context(), o); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestWidthsThatNoNumberOfVariantsFitsAreBlamed(t *testing.T) {
	_, err := Sheet(t.Context(), SheetOptions{Widths: []int{512, 500}, Variants: 1, Look: Look{Shape: "prismatic"}})
	if !errors.Is(err, core.ErrBadInput) || !strings.HasPrefix(err.Error(), "SheetOptions.Widths") {
		t.Errorf("got %v", err)
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	if c, err := (Canvas{}).Enlarged(2); err != nil || len(c.Pix) != 0 {
		t.Errorf("an empty canvas grew to %v: %v", c.Size, err)
	}
	if _, _, opaque := (Canvas{}).At(0, 0); opaque {
		t.Error("an empty canvas has a pixel")
	}
	if (Canvas{}).WritePNG(io.Discard, Palette{}) == nil {
		t.Error("an empty canvas made a PNG")
	}
	if err := (Canvas{}).WriteGIF(io.Discard, Palette{}); err != nil {
		t.Errorf("a GIF may be empty, but got %v", err)
	}
	if err := new(Atlas).WriteNormals(t.Context(), io.Discard, 1); !errors.Is(err, core.ErrBadInput) {
		t.Errorf("writing normals that were not drawn gave %v", err)
	}
}

func TestTheSunMovesNoFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := SheetOptions{Seed: rapid.Uint64().Draw(t, "seed"), Widths: []int{6, 21}, Variants: 1}
		o.Look = Look{Pitch: rapid.Float64Range(10, 90).Draw(t, "pitch"), Shape: rapid.SampledFrom([]string{"river", "angular", "prismatic"}).Draw(t, "shape")}
		noon, err1 := Sheet(t.Context(), o)
		o.Look.Sun = Sun{rapid.Float64Range(0, 360).Draw(t, "azimuth"), rapid.Float64Range(1, 90).Draw(t, "elevation")}
		o.Look.Wet, o.Look.Moss = 1, 0.5
		other, err2 := Sheet(t.Context(), o)
		if err1 != nil || err2 != nil || noon.Size != other.Size || !slices.Equal(noon.Frames, other.Frames) {
			t.Fatalf("the frames differ, or %v, %v", err1, err2)
		}
	})
}
