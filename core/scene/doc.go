// Package scene turns a description of a boulder field into one resolved, valid value.
//
// A description is a [Spec]: read from YAML or JSON by [Load] and [Parse], or written in Go. [Resolve]
// merges its presets, fills its defaults and checks every rule, and gives either a [Scene] or one
// error that lists all the mistakes, each with its line, key and remedy. Such errors match
// core.ErrBadInput. docs/scene.md describes every key.
package scene
