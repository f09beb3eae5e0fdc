package cli

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// parsedFlag is a flag that a function reads. Until it is given, its target keeps the zero value,
// which the library takes for the default that the flag shows.
type parsedFlag[T any] struct {
	target *T
	text   string
	parse  func(string) (T, error)
}

// Parsed is a flag that parse reads into target, and whose default the help gives as shown.
func Parsed[T any](target *T, shown string, parse func(string) (T, error)) pflag.Value {
	return &parsedFlag[T]{target, shown, parse}
}

func (f *parsedFlag[T]) String() string { return f.text }

func (f *parsedFlag[T]) Type() string { return "value" }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.target, err = f.parse(text)
	return err
}

// ParsePositive reads a number above 0.
func ParsePositive(text string) (float64, error) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(v > 0) {
		return 0, errors.New("use a number above 0")
	}
	return v, nil
}

// ParseSize reads WIDTHxHEIGHT.
func ParseSize(text string) (image.Point, error) {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", ",", "x", " ", "").Replace(text), "x")
	w, err1 := strconv.Atoi(width)
	h, err2 := strconv.Atoi(height)
	if err1 != nil || err2 != nil || w < 1 || h < 1 {
		return image.Point{}, errors.New("use WIDTHxHEIGHT in pixels, such as 240x140")
	}
	return image.Pt(w, h), nil
}

// SizeText undoes [ParseSize].
func SizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }
