package scene

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/clast-rocks/clast/internal/input"
)

// noBreakSpace comes with text copied from a web page, and looks like a space without being one.
const (
	noBreakSpace       = "\u00a0"
	noBreakSpaceRemedy = "the line has a no-break space (U+00A0); retype its spaces"
)

// document gives the root of the text's one JSON or YAML document.
func document(data []byte, found *findings) (root *yaml.Node) {
	text, err := io.ReadAll(input.WithoutBOM(bytes.NewReader(data)))
	if err == nil && utf8.Valid(text) && json.Valid(text) {
		if root = jsonDocument(text); root.Kind == yaml.MappingNode {
			return root
		}
	}
	return yamlDocument(data, found)
}

func yamlDocument(data []byte, found *findings) (root *yaml.Node) {
	loader, err := yaml.NewLoader(bytes.NewReader(data))
	for err == nil {
		var doc yaml.Node
		if err = loader.Load(&doc); err != nil || len(doc.Content) == 0 || isNull(doc.Content[0]) {
			continue
		}
		if root != nil {
			found.add(doc.Line, "", "a second YAML document starts here; a file holds one scene")
			return nil
		}
		root = doc.Content[0]
	}
	if !errors.Is(err, io.EOF) {
		line, text := explainSyntax(err, data)
		found.add(line, "", text)
		return nil
	}
	if root == nil || root.Kind != yaml.MappingNode {
		found.add(0, "", "this is not a scene; the smallest one is `bottom: {rocks: [{preset: glacial_till}]}`")
		return nil
	}
	return root
}

// explainSyntax adds the likely remedy to the parser's complaint.
func explainSyntax(err error, data []byte) (line int, text string) {
	bad, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return 0, "not valid YAML: " + err.Error()
	}
	if bad.Stage == yaml.ReaderStage {
		return bad.Mark.Line, "not text: " + bad.Message + "; save the scene as UTF-8"
	}
	line, text = bad.Mark.Line, "not valid YAML: "+bad.Message
	if from := bad.ContextMark.Line; from > 0 && from != line {
		text += fmt.Sprintf(" %s from line %d", bad.ContextMsg, from)
	}
	// The parser often stops on the line after the fault.
	here, before := lineOf(data, line), lineOf(data, line-1)
	switch {
	case strings.HasPrefix(strings.TrimLeft(here, " "), "\t"):
		return line, text + "; the line starts with a tab, so indent with spaces"
	case strings.HasPrefix(here, "```"):
		return line, text + "; remove the ``` lines"
	case strings.Contains(here, noBreakSpace):
		return line, text + "; " + noBreakSpaceRemedy
	case strings.Contains(before, noBreakSpace):
		return line - 1, text + "; " + noBreakSpaceRemedy
	case strings.Contains(bad.Message, "escape") || strings.Contains(bad.Message, "hexadecimal"):
		return line, text + "; write a Windows path with forward slashes, or in single quotes"
	}
	return line, text + "; line up the keys of a block, put a space after each colon, and close every bracket and quote"
}

func lineOf(data []byte, number int) string {
	for line := range bytes.Lines(data) {
		if number--; number == 0 {
			return string(line)
		}
	}
	return ""
}
