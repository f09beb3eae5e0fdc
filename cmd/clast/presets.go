package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// catalogue is every name that a scene can use, with the values behind it.
type catalogue struct {
	Presets     []presetEntry    `json:"presets"`
	Lithologies []lithologyEntry `json:"lithologies"`
	Shapes      []shapeEntry     `json:"shapes"`
	Sediments   []sedimentEntry  `json:"sediments"`
}

type presetEntry struct {
	Name string `json:"name"`
	Site string `json:"site"`
	scene.GroupSpec
}

type lithologyEntry struct {
	Name             string  `json:"name"`
	Shape            string  `json:"shape"`
	TSOffsetDB       float64 `json:"ts_offset_db"`
	SpecularFraction float64 `json:"specular_fraction"`
	Roughness        float64 `json:"roughness_m"`
}

type shapeEntry struct {
	Name        string   `json:"name"`
	WidthRatio  interval `json:"width_over_length"`
	HeightRatio interval `json:"height_over_width"`
	Exponent    interval `json:"exponent"`
	Planes      interval `json:"planes"`
}

type sedimentEntry struct {
	Name string  `json:"name"`
	D50  float64 `json:"d50_mm,omitzero"`
}

type interval [2]float64

func (i interval) String() string {
	if i[0] == i[1] {
		return fmt.Sprintf("%.3g", i[0])
	}
	return fmt.Sprintf("%.3g to %.3g", i[0], i[1])
}

func (a *app) presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "presets",
		Short:   "List the presets, lithologies, shape families and sediments, with their values",
		Example: "  clast presets\n  clast presets --json",
		RunE: func(*cobra.Command, []string) error {
			c, err := newCatalogue()
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(c)
			}
			return c.print(a.stdout)
		},
	}
}

func newCatalogue() (c catalogue, err error) {
	for _, p := range scene.Presets() {
		s, err := scene.ForPreset(p.Name, scene.Options{})
		if err != nil {
			return c, err
		}
		group := s.Spec().Bottom.Rocks[0]
		group.Preset, group.Label, group.BBox = "", "", nil
		c.Presets = append(c.Presets, presetEntry{p.Name, p.Site, group})
	}
	for _, l := range core.Lithologies() {
		m := l.Material()
		c.Lithologies = append(c.Lithologies, lithologyEntry{m.Name, m.Shape.String(), m.TSOffsetDB, m.SpecularFraction, m.Roughness})
	}
	ends := func(r core.Range) interval { return interval{r.Min, r.Max} }
	for _, s := range core.Shapes() {
		f := s.Family()
		planes := interval{float64(f.MinPlanes), float64(f.MaxPlanes)}
		c.Shapes = append(c.Shapes, shapeEntry{f.Name, ends(f.WidthRatio), ends(f.HeightRatio), ends(f.Exponent), planes})
	}
	for _, s := range scene.Sediments() {
		c.Sediments = append(c.Sediments, sedimentEntry{s.String(), s.D50() * 1000})
	}
	return c, nil
}

func (c catalogue) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "PRESET\tLITHOLOGY\tSHAPE\tAMOUNT\tSIZES\tBURIAL")
	for _, p := range c.Presets {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%v\n", p.Name, p.Lithology, p.Shape, p.amount(), p.sizes(), interval{*p.BurialMin, *p.BurialMax})
	}
	fmt.Fprintln(w, "\nPRESET\tSITE\tPATTERN")
	for _, p := range c.Presets {
		fmt.Fprintf(w, "%s\t%s\t%s\n", p.Name, p.Site, p.pattern())
	}
	fmt.Fprintln(w, "\nLITHOLOGY\tSHAPE\tTS OFFSET, DB\tSPECULAR FRACTION\tROUGHNESS, M")
	for _, l := range c.Lithologies {
		fmt.Fprintf(w, "%s\t%s\t%g\t%g\t%g\n", l.Name, l.Shape, l.TSOffsetDB, l.SpecularFraction, l.Roughness)
	}
	fmt.Fprintln(w, "\nSHAPE\tWIDTH/LENGTH\tHEIGHT/WIDTH\tEXPONENT\tPLANES")
	for _, s := range c.Shapes {
		fmt.Fprintf(w, "%s\t%v\t%v\t%v\t%v\n", s.Name, s.WidthRatio, s.HeightRatio, s.Exponent, s.Planes)
	}
	fmt.Fprintln(w, "\nSEDIMENT\tD50, MM")
	for _, s := range c.Sediments {
		if s.D50 == 0 {
			fmt.Fprintf(w, "%s\tcohesive: no scour\n", s.Name)
		} else {
			fmt.Fprintf(w, "%s\t%.3g\n", s.Name, s.D50)
		}
	}
	return w.Flush()
}

func (p presetEntry) amount() string {
	switch {
	case p.Density != nil:
		return fmt.Sprintf("%g per m²", *p.Density)
	case p.Thickness != nil:
		return fmt.Sprintf("%g m thick", *p.Thickness)
	}
	return "as its sizes say"
}

func (p presetEntry) sizes() string {
	switch {
	case p.Sizes == nil:
		return fmt.Sprintf("%v m, alpha %g", interval{*p.DMin, *p.DMax}, *p.Alpha)
	case p.Sizes.GolombekK != nil:
		return fmt.Sprintf("golombek_k %g", *p.Sizes.GolombekK)
	}
	return fmt.Sprintf("D50 %g m, D84 %g m", *p.Sizes.D50, *p.Sizes.D84)
}

func (p presetEntry) pattern() string {
	parts := []string{"even scatter"}
	if *p.ClusterDensity > 0 {
		parts[0] = fmt.Sprintf("%g clusters per m², σ %g m", *p.ClusterDensity, *p.ClusterScale)
	}
	if p.Patchiness != nil {
		parts[0] = fmt.Sprintf("%g m patches of strength %g", *p.Patchiness.Scale, *p.Patchiness.Strength)
	}
	if p.BandWidth != nil {
		parts[0] = fmt.Sprintf("%g m band from %s", *p.BandWidth, p.SourceEdge)
		if *p.SizeGrowsWithDistance {
			parts = append(parts, "larger further out")
		}
	}
	if !p.Heading.Uniform {
		parts = append(parts, fmt.Sprintf("heading %g° ± %g°", p.Heading.Degrees, *p.HeadingSpread))
	}
	if *p.Imbrication != 0 {
		parts = append(parts, fmt.Sprintf("imbricated %g°", *p.Imbrication))
	}
	if *p.Tilt != 0 {
		parts = append(parts, fmt.Sprintf("tilted %g°", *p.Tilt))
	}
	if *p.Scour.Enabled {
		parts = append(parts, fmt.Sprintf("scour at %g m/s", *p.Scour.Speed))
	}
	return strings.Join(parts, "; ")
}
