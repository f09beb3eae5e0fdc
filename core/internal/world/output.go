package world

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
)

// Output is where a world is written.
type Output struct {
	File io.Writer
	// Beside writes another file, by its path from the folder of the first. It is safe for concurrent use.
	Beside func(name string, content []byte) error
	// Scratch is a folder for temporary files.
	Scratch string
	Threads int
}

// Writer writes a world in one format.
type Writer func(context.Context, *World, Output) error

// beside writes a file under a name that ends in a checksum of its content, and returns that name. Simulators cache a file by
// its name, and would otherwise keep the terrain of the run before.
func (o Output) beside(stem, extension string, content []byte) (string, error) {
	name := fmt.Sprintf("%s_%08x.%s", stem, crc32.ChecksumIEEE(content), extension)
	return name, o.Beside(name, content)
}

func (o Output) write(data []byte) error {
	_, err := o.File.Write(data)
	return err
}
