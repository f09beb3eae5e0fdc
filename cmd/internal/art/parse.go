package art

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
)

// parseSun reads "noon", "golden" or "AZIMUTH,ELEVATION".
func parseSun(text string) (sprite.Sun, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "noon":
		return sprite.Sun{}, nil
	case "golden":
		return sprite.Golden(), nil
	}
	first, second, _ := strings.Cut(text, ",")
	azimuth, err1 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elevation, err2 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err1 != nil || err2 != nil || elevation == 0 { // the library would take 0,0 for noon
		return sprite.Sun{}, input.Errorf("%q is not a sun: use noon, golden, or AZIMUTH,ELEVATION in degrees above the horizon, such as 120,40", text)
	}
	return sprite.Sun{Azimuth: azimuth, Elevation: elevation}, nil
}

// parseMix reads shares such as "greywacke=0.55,granite=0.25,basalt=0.2". A rock that is left out
// has none, and one without a number has 1.
func parseMix(text string) (gravel.Mix, error) {
	var mix gravel.Mix
	shares := map[string]*float64{"greywacke": &mix.Greywacke, "granite": &mix.Granite, "basalt": &mix.Basalt}
	for part := range strings.SplitSeq(text, ",") {
		name, number, numbered := strings.Cut(part, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		share, known := shares[name]
		if !known {
			return mix, input.Errorf("%q is not a rock, or is named twice: write a mix as greywacke=0.55,granite=0.25,basalt=0.2", name)
		}
		delete(shares, name)
		if *share = 1; numbered {
			var err error
			if *share, err = strconv.ParseFloat(strings.TrimSpace(number), 64); err != nil {
				return mix, input.Errorf("the share of %s is %q: use a number such as 0.25", name, number)
			}
		}
	}
	if mix == (gravel.Mix{}) { // which the library takes for its default
		return mix, input.Errorf("use shares of 0 or more, and not all 0")
	}
	return mix, nil
}

// positive adds a flag for a number above 0.
func positive(cmd *cobra.Command, target *float64, name string, shown float64, usage string) {
	cmd.Flags().Var(cli.Parsed(target, fmt.Sprint(shown), cli.ParsePositive), name, usage)
}

// either adds a flag that takes one of two words, of which the second sets its target.
func either(cmd *cobra.Command, target *bool, name, usual, other, usage string) {
	parse := func(text string) (bool, error) {
		if text = strings.ToLower(strings.TrimSpace(text)); text != usual && text != other {
			return false, input.Errorf("use %s or %s", usual, other)
		}
		return text == other, nil
	}
	cmd.Flags().Var(cli.Parsed(target, usual, parse), name, fmt.Sprintf("%s: %s or %s", usage, usual, other))
	cli.Offer(cmd, name, usual, other)
}
