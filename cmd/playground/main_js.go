package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"
)

// main gives worker.js the global clast, with the commands as JSON and run(args, inputs), and waits for calls.
func main() {
	debug.SetGCPercent(400) // the heap is small, and a collection stops the only thread
	commands, err := json.Marshal(describe())
	if err != nil {
		panic(err)
	}
	js.Global().Set("clast", map[string]any{"commands": string(commands), "run": js.FuncOf(runFromJS)})
	select {}
}

// runFromJS is run, with files as {name, bytes}.
func runFromJS(_ js.Value, in []js.Value) any {
	var args []string
	for i := range in[0].Length() {
		args = append(args, in[0].Index(i).String())
	}
	var inputs []file
	for i := range in[1].Length() {
		f := in[1].Index(i)
		content := make([]byte, f.Get("bytes").Length())
		js.CopyBytesToGo(content, f.Get("bytes"))
		inputs = append(inputs, file{f.Get("name").String(), content})
	}
	result, files := run(args, inputs), []any{}
	for _, f := range result.files {
		content := js.Global().Get("Uint8Array").New(len(f.content))
		js.CopyBytesToJS(content, f.content)
		files = append(files, map[string]any{"name": f.name, "bytes": content})
	}
	return map[string]any{"line": result.line, "message": result.message, "files": files}
}
