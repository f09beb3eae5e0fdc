package scene

import (
	"bytes"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// jsonNodes reads valid JSON into the nodes that YAML gives. The YAML parser will not do: it refuses
// surrogate pairs, some characters in strings, and a colon on the line after its key.
type jsonNodes struct {
	*json.Decoder
	data          []byte
	line, counted int // the line of the byte at that offset
}

func jsonDocument(data []byte) *yaml.Node {
	j := jsonNodes{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	j.UseNumber()
	return j.node()
}

func (j *jsonNodes) node() *yaml.Node {
	token, _ := j.Token() // the text is valid
	end := int(j.InputOffset())
	j.line, j.counted = j.line+bytes.Count(j.data[j.counted:end], []byte{'\n'}), end
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Line: j.line}
	switch token {
	case json.Delim('{'):
		n.Kind, n.Tag = yaml.MappingNode, "!!map"
	case json.Delim('['):
		n.Kind, n.Tag = yaml.SequenceNode, "!!seq"
	case nil:
		n.Tag = "!!null"
		return n
	default:
		n.Value = fmt.Sprint(token)
		return n
	}
	for j.More() {
		n.Content = append(n.Content, j.node())
	}
	_, _ = j.Token() // the closing bracket
	return n
}
