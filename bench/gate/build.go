package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

// build is the clast of one source tree. The zero value has no workloads.
type build struct {
	program   string
	workloads []bench.Workload
	waivers   string
}

// buildFrom builds with the tree's own PGO profile. Without paths in it, the same source gives the same
// program in any folder, and comes from the build cache.
func buildFrom(ctx context.Context, tree, program string) (b build, err error) {
	b.program = program
	cmd := exec.CommandContext(ctx, "go", "build", "-C", tree, "-trimpath", "-buildvcs=false", "-o", program, "./cmd/clast")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if _, err := results.Stdout(cmd); err != nil {
		return b, err
	}
	list, err := results.Stdout(exec.CommandContext(ctx, program, "bench", "--list", "--json"))
	if err != nil {
		return b, err
	}
	waivers, err := os.ReadFile(filepath.Join(tree, waiverFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return b, err
	}
	b.waivers = string(waivers)
	return b, json.Unmarshal(list, &b.workloads)
}

func (b *build) measure(ctx context.Context, workload string) ([]byte, error) {
	return results.Stdout(exec.CommandContext(ctx, b.program, "bench", "--quiet", "--run", "^"+regexp.QuoteMeta(workload)+"$"))
}

// buildBase gives an empty build, and says why, where there is nothing to compare with.
func buildBase(ctx context.Context, ref, dir string) (build, []finding, error) {
	if ref == "" {
		if ref = defaultBase(ctx); ref == "" {
			return build{}, []finding{{passed, "there is no git history, so only the floors are checked"}}, nil
		}
	}
	commit, err := git(ctx, "rev-parse", "--verify", "--short", "--end-of-options", ref+"^{commit}")
	if err != nil {
		return build{}, nil, fmt.Errorf("the base %q is not a commit of this clone; fetch it, or name another", ref)
	}
	log.Printf("comparing with %s", commit)
	tree := filepath.Join(dir, "tree")
	if err := export(ctx, commit, tree); err != nil {
		return build{}, nil, err
	}
	if _, err := os.Stat(filepath.Join(tree, "bench")); errors.Is(err, fs.ErrNotExist) {
		return build{}, []finding{{passed, commit + " has no benchmarks, so only the floors are checked"}}, nil
	}
	b, err := buildFrom(ctx, tree, filepath.Join(dir, "base"))
	if err != nil { // the change may be the one that mends it
		return build{}, []finding{{inconclusive, fmt.Sprintf("%s does not build: %v", commit, err)}}, ctx.Err()
	}
	return b, nil, nil
}

// defaultBase is the commit that the work in the tree starts from. For a clean checkout of main, that
// work is its last commit; a clone that has no other is compared with itself.
func defaultBase(ctx context.Context) string {
	head, err := git(ctx, "rev-parse", "HEAD")
	if err != nil {
		return ""
	}
	for _, main := range []string{"main", "origin/main"} {
		if fork, err := git(ctx, "merge-base", "HEAD", main); err == nil {
			if fork != head {
				return fork
			}
			break
		}
	}
	if changes, _ := git(ctx, "status", "--porcelain", "--untracked-files=no"); changes == "" {
		if parent, err := git(ctx, "rev-parse", "--verify", "HEAD^"); err == nil {
			return parent
		}
	}
	return head
}

// export writes a commit's files to a new folder, and leaves no trace in the repository.
func export(ctx context.Context, commit, tree string) error {
	archive, err := results.Stdout(exec.CommandContext(ctx, "git", "archive", commit))
	if err != nil {
		return err
	}
	if err := os.Mkdir(tree, 0o777); err != nil {
		return err
	}
	tar := exec.CommandContext(ctx, "tar", "-x", "-f", "-", "-C", tree)
	tar.Stdin = bytes.NewReader(archive)
	_, err = results.Stdout(tar)
	return err
}

func git(ctx context.Context, args ...string) (string, error) {
	out, err := results.Stdout(exec.CommandContext(ctx, "git", args...))
	return strings.TrimSpace(string(out)), err
}
