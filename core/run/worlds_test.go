package run

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/simd"
)

var worldNames = []string{"world.xml", "world.sdf", "world.usda", "world.glb"}

// oddLabel would break out of any format that took it for markup.
const oddLabel = `a "<b>" & 'c' \ ]]> é`

// worldScene has rocks with meshes of their own and with shared ones, free and buried, on two tiles.
const worldScene = `
extent: [500000, 5400000, 500006, 5400003]
crs: EPSG:32611
cell_m: 0.02
bottom:
  bed: {z_m: -30, slope_deg: 5, relief_m: 0.05, relief_scale_m: 3}
  rocks:
    - {shape: angular, density: 1, d_max: 0.6, label: &odd "a \"<b>\" & 'c' \\ ]]> é"}
    - {shape: broken, density: 3, d_max: 0.3, label: *odd}
    - {shape: rounded, density: 0.5, d_max: 0.6, burial_min: 0.2, burial_max: 1, lithology: basalt}
    - {shape: prismatic, density: 0.2, burial_min: 0.2, burial_max: 1, lithology: basalt}
    - {shape_file: scan.xyz, density: 0.5, d_max: 0.4}
`

func worldOptions(t *testing.T, write ...string) FieldOptions {
	s := loadScene(t, worldScene, "scan.xyz", "0 0 0\n5 0 0\n4 3 0\n1 3 0\n1 1 2\n4 2 1.5\n")
	o := FieldOptions{Scene: s, Write: write, BedMeshCell: 0.14}
	if slices.ContainsFunc(write, func(name string) bool { return slices.Contains(worldNames, name) }) {
		o.MovableBelow = 20
	}
	return o
}

// goldenWorlds changes only when the content of worlds is meant to.
const goldenWorlds = "5f6ae74819c6d19b1fc65413"

func TestGoldenWorlds(t *testing.T) {
	o := worldOptions(t, worldNames...)
	check := func(how string, r *Result) {
		files := hashes(t, r.Dir)
		maps.DeleteFunc(files, func(name, sum string) bool { return sum == "folder" || name == "manifest.json" })
		if !slices.Equal(slices.Sorted(maps.Keys(files)), slices.Sorted(maps.Keys(r.Manifest.Files))) {
			t.Errorf("%s: the manifest lists %d files of %d", how, len(r.Manifest.Files), len(files))
		}
		if got := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, files))); got != goldenWorlds {
			t.Errorf("%s: hash %s, want %s", how, got, goldenWorlds)
		}
	}
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	for i, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		o.Threads = 1 + i
		check(backEnd, runInto(t, "", o))
	}
	if testing.Short() {
		return // the rest does not depend on the processor
	}
	dir := t.TempDir()
	makeShards(t, dir, 2, o)
	merged, err := Merge(t.Context(), Output{Dir: dir})
	must(t, err)
	check("two shards", merged)
	stopAfter(t, 2, dir, o)
	check("resumed", runInto(t, dir, o))
	if left := hashes(t, runInto(t, dir, FieldOptions{Scene: o.Scene, Write: []string{"rocks.csv"}}).Dir); len(left) != 3 {
		t.Errorf("the next run leaves %v", left)
	}
}

// glbWorld gives each node of world.glb as a mesh in its place, with z up, and counts the positions that the file stores.
func glbWorld(t *testing.T, r *Result) (nodes map[string]*meshtest.File, stored int) {
	data := readFile(t, r, "world.glb")
	var file struct {
		Nodes []struct {
			Name               string
			Mesh               int
			Translation, Scale [3]float64
			Rotation           [4]float64
		}
		Meshes []struct {
			Primitives [1]struct {
				Attributes struct{ Position int }
				Indices    int
			}
		}
		Accessors   []struct{ BufferView, Count int }
		BufferViews []struct{ ByteOffset int }
	}
	end := 20 + binary.LittleEndian.Uint32(data[12:])
	must(t, json.Unmarshal(data[20:end], &file))
	read := func(accessor int) *bytes.Reader {
		return bytes.NewReader(data[int(end)+8+file.BufferViews[file.Accessors[accessor].BufferView].ByteOffset:])
	}
	nodes, seen := map[string]*meshtest.File{}, map[int]bool{}
	for _, n := range file.Nodes {
		p := file.Meshes[n.Mesh].Primitives[0]
		vertices, f := make([][6]float32, file.Accessors[p.Attributes.Position].Count), &meshtest.File{Triangles: make([][3]uint32, file.Accessors[p.Indices].Count/3)}
		must(t, errors.Join(binary.Read(read(p.Attributes.Position), binary.LittleEndian, vertices), binary.Read(read(p.Indices), binary.LittleEndian, f.Triangles)))
		if n.Name == "bed" {
			n.Scale, n.Rotation[3] = [3]float64{1, 1, 1}, 1
		}
		for _, v := range vertices {
			turn := r3.Rotation{Real: n.Rotation[3], Imag: n.Rotation[0], Jmag: n.Rotation[1], Kmag: n.Rotation[2]}
			at := turn.Rotate(r3.Vec{X: float64(v[0]) * n.Scale[0], Y: float64(v[1]) * n.Scale[1], Z: float64(v[2]) * n.Scale[2]})
			f.Vertices = append(f.Vertices, r3.Vec{X: at.X + n.Translation[0], Y: -at.Z - n.Translation[2], Z: at.Y + n.Translation[1]})
		}
		nodes[n.Name], seen[p.Attributes.Position] = f, true
	}
	return nodes, len(seen)
}

func TestAWorldHasTheRocksOfTheMeshesAndSharesTheirShapes(t *testing.T) {
	r := runInto(t, "", worldOptions(t, "world.glb", "rocks.ply", "rocks.csv"))
	nodes, stored := glbWorld(t, r)
	for id, want := range splitByID(readMesh(t, r, "rocks.ply")) {
		got := nodes[fmt.Sprint("rock_", id)]
		for _, p := range got.Vertices {
			nearest := math.Inf(1)
			for v, x := range want.X {
				nearest = min(nearest, r3.Norm(r3.Sub(p, r3.Vec{X: float64(x), Y: float64(want.Y[v]), Z: float64(want.Z[v])})))
			}
			if nearest > 2e-5 || math.Abs(got.Volume()/want.Volume()-1) > 1e-3 {
				t.Fatalf("rock %d has a vertex %g m off, and a volume of %g for %g", id, nearest, got.Volume(), want.Volume())
			}
		}
	}
	shapes := map[[2]float64]bool{}
	for id, rock := range rocksByID(t, r) {
		switch group := rock["group"]; group {
		case 1: // all of one level of detail
			shapes[[2]float64{group, math.Mod(rock["body_seed"], 256)}] = true
		case 4:
			shapes[[2]float64{group}] = true
		default:
			shapes[[2]float64{group, float64(id)}] = true
		}
	}
	if rocks := r.Manifest.World.Rocks; len(nodes) != rocks+1 || stored != len(shapes)+1 || len(shapes) > rocks-8 {
		t.Errorf("%d nodes and %d meshes for %d rocks of %d shapes", len(nodes), stored, rocks, len(shapes))
	}
}

func TestTheWorldsOfAdjacentWindowsJoin(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, quarteredScene), Write: []string{"world.glb"}, BedMeshCell: 0.25, MeshMinSize: 0.3}
	whole, _ := glbWorld(t, runInto(t, "", o))
	var beds []*meshtest.File
	names := []string{"bed"}
	for _, o.Window = range quarters() {
		nodes, _ := glbWorld(t, runInto(t, "", o))
		beds = append(beds, nodes["bed"])
		delete(nodes, "bed")
		names = slices.AppendSeq(names, maps.Keys(nodes))
	}
	if got, want := openEdges(t, beds...), openEdges(t, whole["bed"]); math.Abs(got-want) > 1e-4 {
		t.Errorf("the quarters have %g m of open edge, and the whole bed %g m", got, want)
	}
	if slices.Sort(names); len(whole) < 100 || !slices.Equal(names, slices.Sorted(maps.Keys(whole))) {
		t.Errorf("the quarters have %d nodes, and the field %d", len(names), len(whole))
	}
}

func TestOnlyLightRocksThatAreNotBuriedCanMove(t *testing.T) {
	r := runInto(t, "", worldOptions(t, "world.xml", "world.sdf", "rocks.csv"))
	type named struct {
		Name string `xml:"name,attr"`
	}
	var mjcf struct {
		Bodies []named `xml:"worldbody>body"`
		Texts  []struct {
			Data string `xml:"data,attr"`
		} `xml:"custom>text"`
	}
	var sdf struct {
		Models []struct {
			named
			Labels []string `xml:"link>visual>label"`
		} `xml:"world>model"`
	}
	must(t, errors.Join(xml.Unmarshal(readFile(t, r, "world.xml"), &mjcf), xml.Unmarshal(readFile(t, r, "world.sdf"), &sdf)))
	m := r.Manifest
	for id, rock := range rocksByID(t, r) {
		free, light := slices.Contains(mjcf.Bodies, named{fmt.Sprint("rock_", id)}), rock["burial"] == 0 && 2650*rock["volume"] < 20
		toEdge := min(rock["x"]-m.Extent[0], rock["y"]-m.Extent[1], m.Extent[2]-rock["x"], m.Extent[3]-rock["y"])
		if free && (!light || toEdge < rock["width"]/4) || !free && light && toEdge > rock["length"] {
			t.Errorf("is free: %t, but %v", free, rock)
		}
	}
	if free := len(mjcf.Bodies); free < 30 || free != m.World.Movable || free != len(sdf.Models)-1 {
		t.Errorf("%d bodies and %d models, for %+v", free, len(sdf.Models), m.World)
	}
	if mjcf.Texts[0].Data != oddLabel || sdf.Models[1].Labels[0] != oddLabel {
		t.Errorf("the labels are %q and %q", mjcf.Texts[0].Data, sdf.Models[1].Labels)
	}
}

func TestAWorldThatIsTooLargeIsRefusedWithRemediesThatFit(t *testing.T) {
	remedy := regexp.MustCompile(`FieldOptions.Window (\S+) or FieldOptions.MeshMinSize (\S+)$`)
	for _, scene := range []string{
		"{extent: [500000, 3700000, 502000, 3701000], bottom: {rocks: [{preset: glacial_till}]}}",
		"{extent: [0, 0, 300, 300], tolerance_m: 0.0001, bottom: {rocks: [{density: 0.5}]}}",
	} {
		for _, name := range worldNames {
			o := FieldOptions{Scene: loadScene(t, scene), Write: []string{name}}
			_, err := Check(t.Context(), o)
			offered := remedy.FindStringSubmatch(fmt.Sprint(err))
			if !errors.Is(err, core.ErrBadInput) || offered == nil {
				t.Fatalf("%s: %v", name, err)
			}
			window, larger := o, o
			window.Window = new(core.Box)
			_, err = fmt.Sscanf(offered[1]+" "+offered[2], "%g,%g,%g,%g %g", &window.Window.XMin, &window.Window.YMin, &window.Window.XMax, &window.Window.YMax, &larger.MeshMinSize)
			must(t, err)
			for _, o := range []FieldOptions{window, larger} {
				_, err := Check(t.Context(), o)
				must(t, err)
			}
			// Neither gives up much more than it must.
			window.Window, larger.MeshMinSize = new(window.Window.Grow(window.Window.Width()/4)), larger.MeshMinSize/1.5
			for _, o := range []FieldOptions{window, larger} {
				if _, err := Check(t.Context(), o); err == nil {
					t.Errorf("%s fits %v and %g, after %s", name, o.Window, o.MeshMinSize, offered[0])
				}
			}
		}
	}
}

func TestTheWindowThatARefusalOffersHasRocks(t *testing.T) {
	for _, where := range []string{"density: 3, source_edge: y_min", "density: 3, source_edge: x_max", "density: 30, bbox: [900, 20, 980, 100]"} {
		o := FieldOptions{Scene: loadScene(t, "{extent: [0, 0, 1000, 1000], bottom: {rocks: [{"+where+"}]}}"), Write: []string{"world.xml"}}
		_, refusal := Check(t.Context(), o)
		_, offer, _ := strings.Cut(fmt.Sprint(refusal), "FieldOptions.Window ")
		o.Window = new(core.Box)
		_, err := fmt.Sscanf(offer, "%g,%g,%g,%g", &o.Window.XMin, &o.Window.YMin, &o.Window.XMax, &o.Window.YMax)
		must(t, err)
		_, err = Check(t.Context(), o)
		must(t, err)
		if rocks := place.Expect(&o.Scene.Groups[0], *o.Window).Rocks; rocks < 10_000 {
			t.Errorf("%s: %v has about %.0f rocks", where, *o.Window, rocks)
		}
	}
}

func TestAWorldThatCannotBeIsRefused(t *testing.T) {
	for _, tc := range []struct {
		scene string
		opts  FieldOptions
		want  string
	}{
		{"{contact: overlap}", FieldOptions{MovableBelow: 5}, "fly apart"},
		{"{}", FieldOptions{MovableBelow: math.NaN()}, "kilograms"},
		{"{extent: [0, 0, 500, 500]}", FieldOptions{BedMeshCell: 0.05}, "FieldOptions.BedMeshCell 0.35"},
		{"{extent: [0, 0, 5, 0.05]}", FieldOptions{}, "two cells"},
		{"{extent: [0, 0, 70000, 10], cell_m: 1}", FieldOptions{}, "32-bit"},
	} {
		tc.opts.Scene, tc.opts.Write = loadScene(t, tc.scene), []string{"world.glb"}
		if _, err := Check(t.Context(), tc.opts); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %q", tc.scene, err, tc.want)
		}
	}
}

func TestAnOptionOfAFileThatIsNotWrittenIsRefused(t *testing.T) {
	for want, o := range map[string]FieldOptions{
		"add world.xml, world.sdf, world.usda or world.glb to FieldOptions.Write": {MovableBelow: 5, Write: []string{"rocks.glb", "solid.stl"}},
		"scatterers.npy, which this run does not write":                           {BedScatterers: true},
	} {
		if _, err := Check(t.Context(), o); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
