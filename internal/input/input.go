// Package input marks the errors that a user can mend by changing what they gave us.
package input

import (
	"errors"
	"fmt"
)

// ErrBad matches, through errors.Is, every error made by Errorf.
var ErrBad = errors.New("bad input")

// Errorf is fmt.Errorf for bad input. The message names the cause and the remedy.
func Errorf(format string, args ...any) error {
	return badError{fmt.Errorf(format, args...)}
}

type badError struct{ error }

func (e badError) Unwrap() []error { return []error{e.error, ErrBad} }
