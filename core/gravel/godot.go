package gravel

import (
	"bytes"
	"fmt"
	"io"
	"strings"
)

// WriteGodot describes the set, whose atlas is stored beside it as imageName, as a TileSet resource of
// Godot 4. It has one terrain, which matches corners.
func (s *Tileset) WriteGodot(w io.Writer, imageName string) error {
	const matchCorners = 1 // TileSet.TERRAIN_MODE_MATCH_CORNERS
	if err := checkName(imageName); err != nil {
		return err
	}
	var b bytes.Buffer
	size := fmt.Sprintf("Vector2i(%d, %d)", s.TileSize.X, s.TileSize.Y)
	fmt.Fprintf(&b, `[gd_resource type="TileSet" load_steps=3 format=3]

[ext_resource type="Texture2D" path="%s" id="1"]

[sub_resource type="TileSetAtlasSource" id="gravel"]
texture = ExtResource("1")
texture_region_size = %s
`, strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(imageName), size)
	for tile, c := range s.Tiles {
		// Godot paints cells, and makes a corner gravel where all four round it are. So every case,
		// even the one with no corner, has gravel as its own terrain.
		name := fmt.Sprintf("%d:%d/0", tile%tilesetColumns, tile/tilesetColumns)
		fmt.Fprintf(&b, "%[1]s = 0\n%[1]s/terrain_set = 0\n%[1]s/terrain = 0\n", name)
		for bit, corner := range [...]string{"top_left", "top_right", "bottom_left", "bottom_right"} {
			if c>>bit&1 != 0 {
				fmt.Fprintf(&b, "%s/terrains_peering_bit/%s_corner = 0\n", name, corner)
			}
		}
	}
	fmt.Fprintf(&b, `
[resource]
tile_size = %s
terrain_set_0/mode = %d
terrain_set_0/terrain_0/name = "gravel"
terrain_set_0/terrain_0/color = Color(0.69, 0.66, 0.59, 1)
sources/0 = SubResource("gravel")
`, size, matchCorners)
	_, err := b.WriteTo(w)
	return err
}
