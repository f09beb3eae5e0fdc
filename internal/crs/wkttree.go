package crs

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// node is KEYWORD[values and children] in well-known text. Its methods take nil for a node that is not there.
type node struct {
	keyword  string
	values   []string // as written, with their quotes
	children []*node
	parent   *node
}

// parseTree returns a nameless root over the text's complete nodes.
func parseTree(text string) *node {
	root := &node{}
	open := root
	for _, m := range regexp.MustCompile(`(\w+)\s*[\[(]|[\])]|(?:"[^"]*")+|[-+.\w]+`).FindAllStringSubmatch(text, -1) {
		switch token := m[0]; {
		case m[1] != "":
			open = &node{keyword: strings.ToUpper(m[1]), parent: open}
		case token != "]" && token != ")":
			open.values = append(open.values, token)
		case open != root:
			open.parent.children = append(open.parent.children, open)
			open = open.parent
		}
	}
	return root
}

// all gives the children with one of the keywords.
func (n *node) all(keywords ...string) (found []*node) {
	if n == nil {
		return nil
	}
	for _, c := range n.children {
		if slices.Contains(keywords, c.keyword) {
			found = append(found, c)
		}
	}
	return found
}

// child is the first child with one of the keywords.
func (n *node) child(keywords ...string) *node {
	if found := n.all(keywords...); found != nil {
		return found[0]
	}
	return nil
}

// find gives the first node in the text, at any depth, that has one of the keywords.
func (n *node) find(keywords ...string) *node {
	for _, c := range n.children {
		if slices.Contains(keywords, c.keyword) {
			return c
		}
		if found := c.find(keywords...); found != nil {
			return found
		}
	}
	return nil
}

func (n *node) text(i int) string {
	if n == nil || i >= len(n.values) {
		return ""
	}
	return strings.Trim(n.values[i], `"`)
}

func (n *node) number(i int) float64 {
	v, _ := strconv.ParseFloat(n.text(i), 64)
	return v
}

// write gives the node as short text, without what only informs a reader: GDAL takes no more than
// [longestCitation] bytes from a GeoTIFF.
func (n *node) write(b *strings.Builder) {
	keyword, values, omitted := n.keyword, n.values, []string{"USAGE", "SCOPE", "AREA", "BBOX", "REMARK", "ORDER"}
	switch keyword {
	case "ENSEMBLE":
		keyword, omitted = "DATUM", []string{"MEMBER", "ENSEMBLEACCURACY"}
		values = []string{`"` + strings.TrimSuffix(n.text(0), " ensemble") + `"`}
		if n.child("ELLIPSOID") == nil {
			keyword = "VDATUM"
		}
	case "PARAMETER", "UNIT", "LENGTHUNIT", "ANGLEUNIT", "SCALEUNIT":
		omitted = []string{"ID"}
	}
	b.WriteString(keyword + "[" + strings.Join(values, ","))
	written := len(values)
	for _, c := range n.children {
		if !slices.Contains(omitted, c.keyword) {
			if written++; written > 1 {
				b.WriteByte(',')
			}
			c.write(b)
		}
	}
	b.WriteByte(']')
}
