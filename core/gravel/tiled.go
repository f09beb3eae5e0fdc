package gravel

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/input"
)

// WriteTSX describes the set, whose atlas is stored as imageName, to the map editor Tiled. It has a Wang
// set of corners, for the terrain brush.
func (s *Tileset) WriteTSX(w io.Writer, imageName string) error {
	if err := checkName(imageName); err != nil {
		return err
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, `%s<tileset version="1.8" name="gravel" tilewidth="%d" tileheight="%d" tilecount="%d" columns="%d">
 <image source="%s" width="%d" height="%d"/>
 <wangsets>
  <wangset name="gravel" type="corner" tile="%[9]d">
   <wangcolor name="gravel" color="#b1a896" tile="%[9]d" probability="1"/>
`, xml.Header, s.TileSize.X, s.TileSize.Y, len(s.Tiles), tilesetColumns, tiledPath(imageName), s.Size.X, s.Size.Y, tilesetColumns-1)
	for tile, c := range s.Tiles {
		if has := func(corner Corners) int { return bit.Of(c&corner != 0) }; c != 0 {
			// A Wang id runs clockwise from the top edge, with an edge between each two corners.
			fmt.Fprintf(&b, "   <wangtile tileid=\"%d\" wangid=\"0,%d,0,%d,0,%d,0,%d\"/>\n", tile, has(TopRight), has(BottomRight), has(BottomLeft), has(TopLeft))
		}
	}
	b.WriteString("  </wangset>\n </wangsets>\n</tileset>\n")
	_, err := b.WriteTo(w)
	return err
}

// WriteTMX writes a sample map for Tiled, of a path and an island. It takes its tiles from the file tsxName.
func (s *Tileset) WriteTMX(w io.Writer, tsxName string) error {
	if err := checkName(tsxName); err != nil {
		return err
	}
	if len(s.Tiles) < len(variantLayout) {
		return input.Errorf("the set lacks some cases of corners: get one from DrawTileset")
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, `%s<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%[2]d" height="%[3]d" tilewidth="%d" tileheight="%d" infinite="0" backgroundcolor="#5e8c42" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" source="%s"/>
 <layer id="1" name="gravel" width="%[2]d" height="%[3]d">
  <data encoding="csv">`, xml.Header, sampleSize.X, sampleSize.Y, s.TileSize.X, s.TileSize.Y, tiledPath(tsxName))
	for i, tile := range s.sampleMap() {
		if i > 0 {
			b.WriteByte(',')
		}
		if i%sampleSize.X == 0 {
			b.WriteByte('\n')
		}
		fmt.Fprint(&b, tile+1)
	}
	b.WriteString("\n</data>\n </layer>\n</map>\n")
	_, err := b.WriteTo(w)
	return err
}

// checkName refuses a file's name that an editor would read as another.
func checkName(name string) error {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return input.Errorf("the name %q has a control character, or is not UTF-8, so no editor would find the file: choose another", name)
	}
	return nil
}

// tiledPath is a file's name as the value of an attribute.
func tiledPath(name string) string {
	if strings.Contains(name, ":") { // which Tiled would take for the scheme of a URL
		name = "./" + name
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(name)) // a Builder cannot fail
	return escaped.String()
}
