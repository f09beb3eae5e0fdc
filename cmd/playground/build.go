//go:build !js

// Playground is a web page on which to try clast's pixel art. Compiled to WebAssembly, it is the page's
// engine. Run from a checkout, it writes the page and that engine to a folder, for any file host to serve:
//
//	go run ./cmd/playground dist/playground
package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed page
var page embed.FS

func main() {
	err := errors.New("name the folder to write")
	if len(os.Args) == 2 {
		err = build(context.Background(), os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "playground:", err)
		os.Exit(1)
	}
}

func build(ctx context.Context, dir string) error {
	compile := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "clast.wasm"), "github.com/clast-rocks/clast/cmd/playground")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	// The loader must come from the toolchain that compiled the engine.
	err = copyFile(dir, os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js")
	names, _ := fs.Glob(page, "page/*") // which fails only for a bad pattern
	for _, name := range names {
		err = errors.Join(err, copyFile(dir, page, name))
	}
	return err
}

func copyFile(dir string, from fs.FS, name string) error {
	content, err := fs.ReadFile(from, name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, filepath.Base(name)), content, 0o666)
}
