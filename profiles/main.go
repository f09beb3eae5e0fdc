// Profiles takes CPU profiles of clast at typical work, one for each kind, and can merge them into the
// profile that guides the compiler. Run it as "make profile" or "make pgo".
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// workloads are command lines, in which OUT is a scratch folder. Each is repeated for the same time, so
// that all weigh alike on any machine.
var workloads = []struct{ name, line string }{
	{"rock", "bench --run Rock/ --count 3"},
	{"field", "bench --run Field/(flat|rough)$"},
	{"solid", "bench --run Aside/|Pile/.*/small"},
	{"presets", "field profiles/scenes/presets.yaml -o OUT/presets"},
	{"meshes", "field profiles/scenes/rocks.yaml --write rocks.ply,scatterers.npy --mesh-cut -o OUT/meshes"},
	{"sonar", "sonar profiles/scenes/presets.yaml -o OUT/sonar"},
	{"sites", "bench --run Field/(broken|site|scour|groups)/small|World/small"},
	{"dataset", "bench --run Dataset/small --count 2"},
	{"gravel", "bench --run Bar/ --count 2"},
	{"hull", "bench --run Hull/ --count 2"},
}

const timeEach = 2 * time.Second

func main() {
	log.SetFlags(0)
	dir := flag.String("o", "out/profiles", "write a profile of each workload to this `folder`")
	merged := flag.String("merge", "", "also merge them into this `file`")
	flag.Parse()
	if err := profileAll(*dir, *merged); err != nil {
		log.Fatal("profiles: ", err)
	}
}

func profileAll(dir, merged string) (err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "clast-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	// A profile names its program and its sources, and a committed one should not name anyone's home.
	clast := filepath.Join(scratch, "clast")
	if err := run("go", "build", "-trimpath", "-pgo=off", "-o", clast, "./cmd/clast"); err != nil {
		return err
	}
	var profiles []string
	for _, w := range workloads {
		var parts []string
		for start := time.Now(); time.Since(start) < timeEach; {
			part := filepath.Join(scratch, fmt.Sprint(w.name, len(parts), ".pprof"))
			args := append(strings.Fields(w.line), "--quiet", "--cpuprofile", part)
			for i := range args {
				args[i] = strings.Replace(args[i], "OUT", scratch, 1)
			}
			if err := run(clast, args...); err != nil {
				return err
			}
			parts = append(parts, part)
		}
		profile := filepath.Join(dir, w.name+".pprof")
		if err := merge(profile, parts); err != nil {
			return err
		}
		log.Print(profile)
		profiles = append(profiles, profile)
	}
	if merged == "" {
		return nil
	}
	return merge(merged, profiles)
}

func merge(to string, from []string) error {
	return run("go", append([]string{"tool", "pprof", "-proto", "-output", to}, from...)...)
}

func run(program string, args ...string) error {
	cmd := exec.Command(program, args...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}
