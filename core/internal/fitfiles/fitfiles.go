// Package fitfiles takes a rock list to a fitted scene, with its chart and the files that it names.
package fitfiles

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/core/internal/fit"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// Options are those of run.FitOptions.
type Options struct {
	fit.Source
	Path       string
	Threads    int
	Overwrite  bool
	Note, Warn func(string)
}

// file is one that is to be written, beside the scene.
type file struct {
	name    string
	content []byte
}

// Write gives the paths of the files, that of the scene first.
func Write(ctx context.Context, o Options) (*fit.Site, []string, error) {
	dir, name := filepath.Split(o.Path)
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	if !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))) || stem == "" || strings.Contains(name, `\`) {
		return nil, nil, input.Errorf("the scene cannot be called %s: give FitOptions.Path the name of a file that ends in .yaml, such as site.yaml", o.Path)
	}
	chartName := stem + "-fit.png"
	guard := guard{dir: dir, inputs: []string{o.List, o.Polygon}, overwrite: o.Overwrite}
	if err := guard.check(name, file{name: name}, file{name: chartName}); err != nil {
		return nil, nil, err
	}
	scratch, err := os.MkdirTemp("", "clast-fit-")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // nothing in it is the user's
	site, err := o.fit(ctx, fit.Options{Dir: scratch, Stem: stem, Threads: o.Threads})
	if err != nil {
		return nil, nil, err
	}
	files := []file{{name: name}, {name: chartName}}
	if files[1].content, err = chart(site, filepath.Base(o.List), name); err != nil {
		return nil, nil, err
	}
	for _, name := range site.Files {
		content, err := os.ReadFile(filepath.Join(scratch, name))
		if err != nil {
			return nil, nil, err
		}
		files = append(files, file{name, content})
	}
	if area := site.Spec.Bottom.Rocks[0].Polygon; area != nil && filepath.IsAbs(area.File) {
		area.File = relative(dir, area.File)
	}
	text, err := sceneText(site, filepath.Base(o.List))
	if err != nil {
		return nil, nil, err
	}
	files[0].content = seal(text, files[1:])
	if err := guard.check(name, files...); err != nil {
		return nil, nil, err
	}
	paths, err := put(ctx, dir, files)
	return site, paths, err
}

func (o *Options) fit(ctx context.Context, where fit.Options) (*fit.Site, error) {
	survey, err := fit.Read(o.Source)
	if err != nil {
		return nil, err
	}
	site, err := fit.Fit(ctx, survey, where)
	for _, note := range survey.Notes {
		o.Note(note)
	}
	for _, warning := range survey.Warnings {
		o.Warn(warning)
	}
	return site, err
}

// relative gives a path as a scene in some folder should name it.
func relative(dir, path string) string {
	from, err := filepath.Abs(dir)
	if err != nil {
		return path
	}
	if rel, err := filepath.Rel(from, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

func sceneText(site *fit.Site, list string) ([]byte, error) {
	body, err := site.Spec.YAML()
	if err != nil {
		return nil, err
	}
	count := site.Picks.Count
	text := fmt.Appendf(nil, "# Fitted by clast fit to %s picks of %q. Each seed makes another site like theirs.\n# They lie on %s m², at a density of %.3g.\n",
		humanize.Comma(int64(count)), list, humanize.Commaf(site.Area), float64(count)/site.Area)
	for _, remark := range site.Remarks {
		text = fmt.Appendf(text, "# %s\n", remark)
	}
	return append(text, body...), nil
}

func put(ctx context.Context, dir string, files []file) (paths []string, err error) {
	var drafts []publish.File
	for _, f := range files {
		paths = append(paths, dir+f.name)
		drafts = append(drafts, publish.File{Path: dir + f.name, Write: func(w io.Writer) error {
			_, err := w.Write(f.content)
			return err
		}})
	}
	slices.Reverse(drafts) // so that no scene appears before the files that it names
	return paths, publish.WriteFiles(ctx, drafts...)
}
