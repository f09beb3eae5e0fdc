package export

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func someRocks(n int) (table, *core.Rocks) {
	each := func(v float32) []float32 { return slices.Repeat([]float32{v}, n) }
	wide := func(v float64) []float64 { return slices.Repeat([]float64{v}, n) }
	whole := func(v uint32) []uint32 { return slices.Repeat([]uint32{v}, n) }
	job := &Job{Scene: &scene.Scene{Groups: []scene.Group{{}, {TSOffsetDB: new(-6.5)}}}}
	return table{job}, &core.Rocks{
		Group: 1, Shape: core.Platy, Lithology: core.Sandstone, Label: `=a, "b"`, Piled: true, Material: job.Scene.Groups[1].Material(core.Sandstone),
		ID: whole(4000000001), X: wide(556440.1234), Y: wide(5394932.0001), Z: wide(-0.00004),
		Length: each(199.9999), Width: each(0.256), Height: each(0.0001), Heading: each(359.99), Burial: each(0.3),
		BodySeed: whole(7), Exponent: each(2.501), PlaneCount: whole(5),
		BedZ: wide(-30.25), ExposedHeight: each(0.5), ScourDepth: each(0.125),
		QX: each(0.1), QY: each(-0.7), QZ: each(0.000001), QW: each(0.707107), Volume: each(3.21e-10),
	}
}

func TestEachValueStandsUnderItsName(t *testing.T) {
	s, rocks := someRocks(1)
	out := s.Layout().NewChunk()
	s.NewEncoder(t.Context()).Rocks(out, rocks)
	rows, err := csv.NewReader(strings.NewReader(tableHeader + "\n" + string(out.Streams[0]))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for i, name := range rows[0] {
		got[name] = rows[1][i]
	}
	want := map[string]string{
		"id": "4000000001", "group": "1", "x": "556440.1234", "y": "5394932.0001", "z": "0.0000",
		"length": "199.9999", "width": "0.2560", "height": "0.0001", "heading_deg": "359.99",
		"shape": "platy", "lithology": "sandstone", "exponent": "2.501", "planes": "5", "burial": "0.3000",
		"bed_z": "-30.2500", "exposed_height": "0.5000", "size_class": "cobble", "ts_offset_db": "-6.5",
		"specular_fraction": "0.15", "scour_depth": "0.1250", "body_seed": "7",
		"qx": "0.100000", "qy": "-0.700000", "qz": "0.000001", "qw": "0.707107", "rests_on": "rocks", "volume": "3.21000e-10", "label": `'=a, "b"`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWentworthClasses(t *testing.T) {
	for width, want := range map[float32]string{0.2561: "boulder", 0.064: "cobble", 0.0639: "pebble", 0.003: "granule", 0.001: "sand"} {
		if got := sizeClass(width); got != want {
			t.Errorf("%g m is a %s, not a %s", width, want, got)
		}
	}
}

func BenchmarkTable(b *testing.B) {
	s, rocks := someRocks(256)
	out, encoder := s.Layout().NewChunk(), s.NewEncoder(b.Context())
	for b.Loop() {
		out.Streams[0] = out.Streams[0][:0]
		encoder.Rocks(out, rocks)
	}
	b.SetBytes(int64(len(out.Streams[0])))
}
