//go:build interop && linux

package main

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"
)

// TestInteropSlurm runs testdata/slurm.sh in namespaces of its own: the cluster sees no network but
// its own loopback, and ends with the script.
func TestInteropSlurm(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	command := []string{"unshare", "--net", "--uts", "--pid", "--mount-proc", "--kill-child", "env", "PATH=" + os.Getenv("PATH") + ":/usr/sbin", "sh", "testdata/slurm.sh"}
	if os.Geteuid() != 0 {
		command = append([]string{"sudo", "--non-interactive"}, command...) // slurmd needs root
	}
	if out, err := exec.CommandContext(ctx, command[0], command[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
