// Package sample has one of each kind of name, and three that leak an internal type.
package sample

import "github.com/clast-rocks/clast/internal/timing"

const Limit = 1

type Alias = timing.Watch

type Opaque struct{ watch timing.Watch }

type Thing struct {
	*base
	Size   int
	hidden int
}

type base struct{ Promoted []map[string]timing.Watch }

func (base) Run() error { return nil }

func New(watches ...*timing.Watch) Thing { return Thing{} }
