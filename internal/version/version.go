// Package version says which build of clast is running.
package version

import "runtime/debug"

const module = "github.com/clast-rocks/clast"

// release is set by the linker for a release build.
var release string

// String is the release, or else the module version that the Go tool recorded, which names the
// commit of a build from a checkout.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "devel"
}

// Commit is the revision that was built, or "unknown" for a build without one.
func Commit() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == module {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				return s.Value
			}
		}
	}
	return "unknown"
}
