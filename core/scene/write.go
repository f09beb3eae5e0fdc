package scene

import (
	"encoding/json"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// Spec writes the scene out with every value explicit. Resolving the result with the same Dir gives
// the same scene. A rock list appears as its file's name, and a group whose seed comes from its index
// has none.
func (s *Scene) Spec() Spec {
	spec := Spec{
		Seed: s.Seed, Extent: new(s.Extent.Edges()), Cell: new(s.Cell), CRS: s.CRS, Contact: s.Contact.String(), ZoneGrid: new(s.ZoneGrid),
		ScatterersPerM2: new(s.ScatterersPerM2),
		Limits:          LimitsSpec{WarnRocks: new(s.Limits.WarnRocks), MaxRocks: new(s.Limits.MaxRocks)},
		Bottom:          BottomSpec{Sediment: s.Sediment.String(), Bed: s.bedSpec(), Patches: patchSpecs(s.Patches), Rocks: make([]GroupSpec, len(s.Groups))},
		Sonar:           s.Sonar,
	}
	if !s.AutoTolerance {
		spec.Tolerance = new(s.Tolerance)
	}
	for i := range s.Groups {
		spec.Bottom.Rocks[i] = s.groupSpec(&s.Groups[i])
	}
	return spec
}

// relative is the inverse of [Scene.path], so that a written scene does not depend on where its folder lies.
func (s *Scene) relative(path string) string {
	if rel, err := filepath.Rel(s.Dir, path); path != "" && err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

func (s *Scene) groupSpec(g *Group) GroupSpec {
	spec := GroupSpec{
		Preset: g.Preset, Label: g.Label, File: s.relative(g.File),
		Lithology: g.Lithology.String(),
		BurialMin: new(g.Burial.Min), BurialMax: new(g.Burial.Max),
		Heading:    &HeadingSpec{Degrees: g.Heading.Mean, Uniform: !g.Heading.Aligned},
		TSOffsetDB: g.TSOffsetDB, SpecularFraction: g.SpecularFraction,
		Scour: &ScourSpec{Enabled: new(g.Scour.Enabled)},
	}
	if g.Unlabelled {
		spec.Labelled = new(false)
	}
	if g.LabelMin != 0 {
		spec.LabelMin = new(g.LabelMin)
	}
	if g.Seed < firstDefaultSeed {
		spec.Seed = new(g.Seed)
	}
	s.writeBodies(&spec, g)
	spec.Exclude = s.excludeSpecs(g)
	if g.Heading.Aligned {
		spec.HeadingSpread = new(g.Heading.Spread)
	}
	if c := g.Scour; c.Enabled {
		spec.ScourDMin, spec.ScourMaxRocks = &c.DMin, new(int64(c.MaxRocks))
		spec.Scour = &ScourSpec{
			Enabled: &c.Enabled, Speed: &c.Speed, Heading: &c.Heading, Sediment: c.Sediment.String(),
			WaterDepth: &c.WaterDepth, DepthRatio: &c.DepthRatio,
		}
	}
	if g.Listed == nil {
		s.writePopulation(g, &spec)
	} else if g.File == "" {
		spec.At = make([]RockSpec, len(g.Listed))
		for i, rock := range g.Listed {
			spec.At[i] = g.rockSpec(rock)
		}
	}
	return spec
}

func (g *Group) rockSpec(l Listed) RockSpec {
	spec := RockSpec{
		X: &l.X, Y: &l.Y, Length: asTyped(l.Length), Width: asTyped(l.Width), Height: asTyped(l.Height),
		Heading: asTyped(l.Heading), Burial: asTyped(l.Burial), Sink: asTyped(l.Sink),
		TiltAlong: asTyped(l.TiltAlong), TiltAcross: asTyped(l.TiltAcross),
		Shape: l.Shape.String(), Lithology: l.Lithology.String(),
	}
	if l.HasBodySeed {
		spec.BodySeed = &l.BodySeed
	}
	if l.ExposedHeight != 0 {
		spec.ExposedHeight = asTyped(l.ExposedHeight)
	}
	if l.Pose > 0 {
		p := g.Poses[l.Pose-1]
		spec.Z, spec.QX, spec.QY, spec.QZ, spec.QW = &p.Z, asTyped(p.QX), asTyped(p.QY), asTyped(p.QZ), asTyped(p.QW)
	}
	if l.Traits > 0 {
		t := g.TraitsOf(l)
		spec.Label, spec.TSOffsetDB, spec.SpecularFraction = t.Label, &t.TSOffsetDB, &t.SpecularFraction
	}
	return spec
}

// asTyped widens 0.3 to 0.3 rather than 0.30000001192092896, and gives nil for a value left to be drawn.
func asTyped(v float32) *float64 {
	wide, err := strconv.ParseFloat(strconv.FormatFloat(float64(v), 'g', -1, 32), 64)
	if err != nil || math.IsNaN(wide) {
		return nil
	}
	return &wide
}

// YAML is the text of a scene file. For JSON, which is also a valid scene file, use encoding/json.
func (s Spec) YAML() ([]byte, error) {
	// Going by way of JSON leaves one set of field tags to keep right.
	text, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var doc yaml.Node
	if err := yaml.Load(text, &doc); err != nil {
		return nil, err
	}
	restyle(&doc)
	return yaml.Dump(&doc, yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
}

func isBlock(n *yaml.Node) bool { return n.Kind == yaml.MappingNode }

// restyle lays nodes out as people write them: in blocks, but for lists of numbers.
func restyle(n *yaml.Node) {
	n.Style = 0
	if n.Kind == yaml.SequenceNode && len(n.Content) > 0 && !slices.ContainsFunc(n.Content, isBlock) {
		n.Style = yaml.FlowStyle
	}
	for _, item := range n.Content {
		restyle(item)
	}
}
