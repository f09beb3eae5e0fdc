// Gen compiles the kernels of package simd. It reads the scalar Go in ./kernels and writes, for each
// file there, a Go file with the checked wrappers and the pure-Go twins, and assembly for amd64 and
// arm64. Package simd documents the subset of Go that it accepts.
//
// The passes are: lower (Go to a list of lane operations), optimise, allocate (registers), and one emitter
// per instruction set. The emitters print text themselves: avo has neither arm64 nor spilling, so the
// allocator would have to be ours in any case.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

const banner = "// Code generated from gen/kernels/%s. DO NOT EDIT.\n\n"

func main() {
	log.SetFlags(0)
	if err := generate("kernels", ".."); err != nil {
		log.Fatal(err)
	}
}

func generate(from, to string) error {
	src, err := load(from)
	if err != nil {
		return err
	}
	files, err := compile(src)
	if err != nil {
		return err
	}
	stale, err := filepath.Glob(filepath.Join(to, "*_gen[._]*"))
	if err != nil {
		return err
	}
	for _, name := range stale {
		if err := os.Remove(name); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(to, f.name), f.text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

type output struct {
	name string
	text []byte
}

func compile(src *source) ([]output, error) {
	var files []output
	for _, file := range src.files {
		var kernels []*kernel
		for _, decl := range file.kernels() {
			k, err := lower(src, decl)
			if err != nil {
				return nil, err
			}
			kernels = append(kernels, k)
		}
		twin, err := goFile(src, file, kernels)
		if err != nil {
			return nil, err
		}
		stem, head := strings.TrimSuffix(file.name, ".go")+"_gen", fmt.Sprintf(banner, file.name)
		files = append(files, output{stem + ".go", append([]byte(head), twin...)})
		if len(kernels) > 0 {
			files = append(files,
				output{stem + "_amd64.s", []byte(head + amd64File(kernels))},
				output{stem + "_arm64.s", []byte(head + arm64File(kernels))})
		}
	}
	return files, nil
}
