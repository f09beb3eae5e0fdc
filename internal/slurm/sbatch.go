package slurm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// sbatchOptions are a user's options for sbatch, sorted by the job that they are meant for.
type sbatchOptions struct {
	both, arrayOnly []string
	throttle        string // "%n" if at most n tasks may run at once
	cpus            int    // for each task; 0 if not given
}

// clash is an option of sbatch that cannot simply be given to both jobs.
type clash struct {
	name     string
	shortest string // the shortest abbreviation that sbatch takes
	letter   string // the short form, if there is one
	hasValue bool
	apply    func(o *sbatchOptions, value string, shards int) (remedy string)
}

var clashes = []clash{
	{"array", "ar", "a", true, (*sbatchOptions).setArray},
	{"cpus-per-task", "cpus-per-t", "c", true, (*sbatchOptions).setCPUs},
	{"hold", "ho", "H", false, (*sbatchOptions).hold},
	{"nodes", "nodes", "N", true, onlyOne("nodes")},
	{"ntasks", "ntasks", "n", true, onlyOne("ntasks")},
	{"ntasks-per-node", "ntasks-per-n", "", true, onlyOne("ntasks-per-node")},
	{"wrap", "wr", "", true, never("it would run in place of clast")},
	{"quiet", "qu", "Q", false, never("it hides the id of the array, for which the merge must wait")},
	{"test-only", "te", "", false, never("it gives the merge no array to wait for, and printing the script submits nothing either")},
	{"help", "he", "h", false, never("it submits no job")},
	{"usage", "usa", "", false, never("it submits no job")},
	{"version", "vers", "V", false, never("it submits no job")},
}

// setArray takes only the limit on running tasks from --array, whose indices are the shards.
func (o *sbatchOptions) setArray(value string, shards int) (remedy string) {
	indices, limit, limited := strings.Cut(value, "%")
	all := fmt.Sprintf("0-%d", shards-1)
	if indices != all && indices != "" && (indices != "0" || shards != 1) {
		return fmt.Sprintf("the merge needs all %d shards, and a finished one costs only a check. "+
			"Leave it out, or write --array=%s%%2 to run two at a time", shards, all)
	}
	if o.throttle = ""; limited {
		n, err := strconv.ParseUint(limit, 10, 31)
		if err != nil {
			return "after % write how many tasks may run at once"
		}
		o.throttle = fmt.Sprint("%", n)
	}
	return ""
}

func (o *sbatchOptions) setCPUs(value string, _ int) (remedy string) {
	if o.cpus, _ = strconv.Atoi(value); o.cpus < 1 {
		return "give a whole number of CPUs, at least 1"
	}
	return ""
}

// hold leaves the merge free, so that releasing the array starts the whole run.
func (o *sbatchOptions) hold(string, int) (remedy string) {
	o.arrayOnly = append(o.arrayOnly, "--hold")
	return ""
}

// onlyOne passes on a count of 1, which some clusters demand.
func onlyOne(name string) func(*sbatchOptions, string, int) string {
	return func(o *sbatchOptions, value string, _ int) string {
		if value != "1" && value != "1-1" {
			return "a shard is one process, so the rest would stand idle. Ask for more shards, or more CPUs for each"
		}
		o.both = append(o.both, "--"+name+"=1")
		return ""
	}
}

func never(why string) func(*sbatchOptions, string, int) string {
	return func(*sbatchOptions, string, int) string { return why + ". Leave it out" }
}

// sortOptions reads words as sbatch's getopt_long does, as far as is needed to find the clashes.
func sortOptions(words []string, shards int) (o sbatchOptions, err error) {
	words = unbundle(words)
	mayBeValue := false // whether the word before was an option that may still lack its value
	for i := 0; i < len(words); i++ {
		word := words[i]
		if len(word) < 2 || word[0] != '-' || word == "--" {
			if !mayBeValue || word == "--" {
				return o, input.Errorf("sbatch would take %q for the script to run: write an option with its dashes, as in --partition=short", word)
			}
			o.both, mayBeValue = append(o.both, word), false
			continue
		}
		name, value, hasValue := word[:2], word[2:], len(word) > 2
		if name == "--" {
			name, value, hasValue = strings.Cut(word, "=")
		}
		c := findClash(name)
		if mayBeValue = c == nil && !hasValue; c == nil {
			o.both = append(o.both, word)
			continue
		}
		if c.hasValue && !hasValue {
			if i++; i == len(words) {
				return o, input.Errorf("sbatch's %s needs a value: write --%s=VALUE", word, c.name)
			}
			value, word = words[i], word+" "+words[i]
		}
		if remedy := c.apply(&o, strings.TrimSpace(value), shards); remedy != "" {
			return o, input.Errorf("cannot give sbatch %s: %s", word, remedy)
		}
	}
	return o, nil
}

// unbundle splits short options that share a dash, as in -vHa0-3.
func unbundle(words []string) (split []string) {
	const withoutValue = "HhOQsvVW"
	for _, word := range words {
		for len(word) > 2 && word[0] == '-' && strings.Contains(withoutValue, word[1:2]) {
			split, word = append(split, word[:2]), "-"+word[2:]
		}
		split = append(split, word)
	}
	return split
}

func findClash(option string) *clash {
	for i, c := range clashes {
		if option == "-"+c.letter || strings.HasPrefix("--"+c.name, option) && strings.HasPrefix(option, "--"+c.shortest) {
			return &clashes[i]
		}
	}
	return nil
}

// clashPatterns matches every clash in a case statement of the shell.
func clashPatterns() string {
	letters, patterns := "", ""
	for _, c := range clashes {
		letters, patterns = letters+c.letter, patterns+"|--"+c.shortest+"*"
	}
	return "-[" + letters + "]*" + patterns
}
