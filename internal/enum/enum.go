// Package enum looks up small named constants in tables, without a panic for one that is out of range.
package enum

import "fmt"

// Row is a constant's entry in a table, or the zero entry if it has none.
func Row[T ~uint8, R any](value T, table []R) (row R) {
	if int(value) < len(table) {
		return table[value]
	}
	return row
}

// Name is a constant's entry among names, or else its type and number, as in "core.Shape(9)".
func Name[T ~uint8](value T, names ...string) string { return NameOr(value, Row(value, names)) }

// NameOr is name, or the constant's type and number if name is empty.
func NameOr[T ~uint8](value T, name string) string {
	if name == "" {
		return fmt.Sprintf("%T(%d)", value, uint8(value))
	}
	return name
}
