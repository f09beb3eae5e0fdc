package scene

import "github.com/clast-rocks/clast/core"

// Preset is a named kind of boulder field. [ForPreset] gives its values.
type Preset struct {
	Name string
	Site string // where such a field is found

	group Group // its Heading has no Spread: every group starts from the default
	// side and cell are the extent's side and the cell size for [ForPreset]. They show several
	// clusters, or the whole band.
	side, cell float64
}

// String is the preset's name.
func (p Preset) String() string { return p.Name }

// plain is what a group starts from when it names no preset.
func plain() Preset { return Preset{group: Group{Density: 0.05, DMin: 0.1, DMax: 1, Alpha: 2.5}} }

// Presets lists the presets. Their power laws' exponents lie in the range that Turcotte (1986),
// "Fractals and fragmentation", gives for broken rock.
func Presets() []Preset {
	return []Preset{
		{Name: "glacial_till", Site: "till plain or moraine", side: 80, cell: 0.05, group: Group{
			Lithology: core.Granite, Shape: core.Rounded, Density: 1, DMin: 0.1, DMax: 3, Alpha: 2.8,
			Burial: core.Range{Min: 0.3, Max: 0.7}, Clusters: Clusters{Density: 0.004, Scale: 6},
		}},
		{Name: "dropstones", Site: "erratics dropped by ice on a soft bed", side: 100, cell: 0.05, group: Group{
			Lithology: core.Granite, Shape: core.Rounded, Density: 0.002, DMin: 0.5, DMax: 4, Alpha: 2.3,
			Burial: core.Range{Min: 0.4, Max: 0.8}, Scour: Scour{Enabled: true},
		}},
		{Name: "talus", Site: "scree under a cliff", side: 30, cell: 0.025, group: Group{
			Lithology: core.Basalt, Shape: core.Angular, Density: 2.5, DMin: 0.2, DMax: 2, Alpha: 2.5,
			Burial: core.Range{Min: 0, Max: 0.2}, Band: Band{Edge: YMin, Width: 6},
		}},
		{Name: "rockfall", Site: "fan under a rock face", side: 60, cell: 0.05, group: Group{
			Lithology: core.Basalt, Shape: core.Angular, Density: 0.2, DMin: 0.3, DMax: 5, Alpha: 2.2,
			Burial: core.Range{Min: 0, Max: 0.3}, Band: Band{Edge: YMin, Width: 15, Sorted: true},
		}},
		{Name: "cobble_bed", Site: "lag swept by a current", side: 10, cell: 0.01, group: Group{
			Lithology: core.Sandstone, Shape: core.Rounded, Density: 60, DMin: 0.05, DMax: 0.4, Alpha: 2.6,
			Burial: core.Range{Min: 0.2, Max: 0.5}, Heading: Heading{Aligned: true, Mean: 90},
		}},
		{Name: "slab_field", Site: "broken sedimentary pavement", side: 60, cell: 0.05, group: Group{
			Lithology: core.Sandstone, Shape: core.Platy, Density: 0.5, DMin: 0.3, DMax: 3, Alpha: 2.4,
			Burial: core.Range{Min: 0.1, Max: 0.4}, Clusters: Clusters{Density: 0.008, Scale: 4},
			Heading: Heading{Aligned: true, Mean: 0},
		}},
		{Name: "reef_rubble", Site: "carbonate broken by storms", side: 40, cell: 0.02, group: Group{
			Lithology: core.CarbonateRubble, Shape: core.Subangular, Density: 12, DMin: 0.05, DMax: 0.8, Alpha: 2.7,
			Burial: core.Range{Min: 0.1, Max: 0.4}, Clusters: Clusters{Density: 0.01, Scale: 3},
		}},
		{Name: "basalt_columns", Site: "columnar jointing", side: 40, cell: 0.025, group: Group{
			Lithology: core.Basalt, Shape: core.Prismatic, Density: 1.5, DMin: 0.3, DMax: 1, Alpha: 2,
			Burial: core.Range{Min: 0, Max: 0.3}, Clusters: Clusters{Density: 0.008, Scale: 2},
		}},
		{Name: "gravel_bed", Site: "river bed or bar", side: 1.5, cell: 0.002, group: Group{
			Lithology: core.Sandstone, Shape: core.Worn, Thickness: 0.081, Sizes: &Sizes{D50: 0.027, D84: 0.048},
			Heading: Heading{Aligned: true, Mean: 270}, Tilt: 8, Imbrication: 20,
			Burial: core.Range{Min: 0.2, Max: 0.5},
		}},
		{Name: "scree", Site: "piled at the foot of a face", side: 10, cell: 0.01, group: Group{
			Lithology: core.Limestone, Shape: core.Broken, Thickness: 0.15, Sizes: &Sizes{D50: 0.15, D84: 0.27},
			Band: Band{Edge: YMin, Width: 2, Sorted: true}, Burial: core.Range{Min: 0.1, Max: 0.4}, Tilt: 10,
		}},
		{Name: "riprap", Site: "quarried armour of a bank", side: 15, cell: 0.015, group: Group{
			Lithology: core.Granite, Shape: core.Broken, Thickness: 0.6, Sizes: &Sizes{D50: 0.4, D84: 0.5},
			Burial: core.Range{Min: 0.1, Max: 0.3}, Tilt: 10,
		}},
		{Name: "moraine", Site: "bouldery ground left by ice", side: 40, cell: 0.025, group: Group{
			Lithology: core.Granite, Shape: core.Weathered, Density: 3, DMin: 0.15, DMax: 3, Alpha: 3,
			Burial: core.Range{Min: 0.2, Max: 0.9}, Tilt: 18, Patchiness: Patchiness{Scale: 5, Strength: 1},
		}},
		{Name: "mars", Site: "rocky plain on Mars", side: 20, cell: 0.0125, group: Group{
			Lithology: core.Basalt, Shape: core.Broken, Sizes: &Sizes{GolombekK: 0.1},
			Burial: core.Range{Min: 0.1, Max: 0.6}, Tilt: 10,
		}},
	}
}
