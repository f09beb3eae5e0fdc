package fit

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/scene"
)

// fitHeading doubles the angles, as is usual for axes, and fits a wrapped normal law to them if Rayleigh's
// test finds them aligned.
func fitHeading(degrees []float64) scene.Heading {
	var east, north float64
	for _, d := range degrees {
		sin, cos := math.Sincos(d * math.Pi / 90)
		east, north = east+sin, north+cos
	}
	const oneInThousand, slightest = 6.9, 0.02
	n := float64(len(degrees))
	resultant := min(math.Hypot(east, north)/n, 1)
	if !(n*square(resultant) > oneInThousand && resultant > slightest) {
		return scene.Heading{}
	}
	return scene.Heading{Aligned: true, Mean: math.Mod(math.Atan2(east, north)*90/math.Pi+180, 180), Spread: math.Sqrt(-2*math.Log(resultant)) * 90 / math.Pi}
}

// fitTilt parts the rocks' dips into a mean toward their heading, and the σ of the rest. It turns the heading
// round if they dip away from it.
func fitTilt(picks []scene.Listed, heading *scene.Heading) (tilt, imbrication float64) {
	var toward, squares []float64
	for i := range picks {
		along, across := float64(picks[i].TiltAlong), float64(picks[i].TiltAcross)
		sin, cos := math.Sincos((float64(picks[i].Heading) - heading.Mean) * math.Pi / 180)
		if dip := along*cos + across*sin; !math.IsNaN(dip) {
			toward, squares = append(toward, dip), append(squares, square(along)+square(across))
		}
	}
	if len(toward) < fewestValues {
		return 0, 0
	}
	mean, spread := stat.MeanStdDev(toward, nil)
	if heading.Aligned && math.Abs(mean) > 3*stat.StdErr(spread, float64(len(toward))) {
		if imbrication = math.Abs(mean); mean < 0 {
			heading.Mean += 180
		}
	}
	return min(math.Sqrt(max(stat.Mean(squares, nil)-square(imbrication), 0)), limits.Tilt), min(imbrication, limits.Imbrication)
}
