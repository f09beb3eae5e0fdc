//go:build interop

package main

import (
	"os"
	"os/exec"
	"testing"
)

func TestInteropAnyCheckoutHasABase(t *testing.T) {
	const history = `
		git init -qb main origin; cd origin
		for n in 1 2 3; do echo $n > file; git add file; git commit -qm $n; done
		cd ..
	`
	for _, tc := range []struct{ name, script, want string }{
		{"no repository", "mkdir tree", ""},
		{"no commit", "git init -q tree", ""},
		{"clean main", "git clone -q origin tree", "2"},
		{"edited main", "git clone -q origin tree; echo 4 > tree/file", "3"},
		{"shallow", `git clone -q --depth 1 "file://$PWD/origin" tree`, "3"},
		{"detached", "git clone -q origin tree; git -C tree checkout -q HEAD^", "1"},
		{"no main or origin", "mv origin tree; git -C tree branch -m trunk", "2"},
		{"branch", "git clone -q origin tree; cd tree; git switch -qc work HEAD^; for n in 4 5; do git commit -qm $n --allow-empty; done", "2"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			t.Setenv("GIT_CEILING_DIRECTORIES", dir)
			t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
			for _, role := range []string{"AUTHOR", "COMMITTER"} {
				t.Setenv("GIT_"+role+"_NAME", "test")
				t.Setenv("GIT_"+role+"_EMAIL", "test@example.com")
			}
			if out, err := exec.CommandContext(t.Context(), "sh", "-ec", history+tc.script).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			t.Chdir("tree")
			if base := defaultBase(t.Context()); base != "" {
				if subject, err := git(t.Context(), "log", "-1", "--format=%s", base); err != nil || subject != tc.want {
					t.Errorf("the base is commit %q, want %q; %v", subject, tc.want, err)
				}
			} else if tc.want != "" {
				t.Errorf("there is no base, want commit %q", tc.want)
			}
			// None of these commits has any Go code.
			if b, findings, err := buildBase(t.Context(), "", t.TempDir()); err != nil || len(b.workloads) > 0 || worst(findings) != passed {
				t.Errorf("got %v, %v and %v, want a pass with nothing to compare", b, findings, err)
			}
		})
	}
}
