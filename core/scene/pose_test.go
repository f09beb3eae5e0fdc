package scene_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func TestARowWithZAndAQuaternionKeepsItsPoseUnlessItRestsOnTheBed(t *testing.T) {
	want := parse(t, withGroup("at: [{x: 1, y: 2, length: 1, height: 0.5, z: -3.5, qx: 0.6, qy: 0, qz: 0, qw: -0.8}, {x: 4, y: 5, length: 1, height: 0.5}]")).Groups[0]
	same(t, []scene.Pose{{Z: -3.5, QX: 0.6, QW: -0.8}}, want.Poses)
	for _, list := range []string{
		"x,y,z,length,height,qx,qy,qz,qw\n1,2,-3.5,1,0.5,3,0,0,-4\n4,5,-9,1,0.5,,,,\n",
		"X;Y;Z (cm, positive down);Length;Height;Quat W;Quat X;Quat Y;Quat Z;Rests on\n1;2;350;1;0,5;-4e-200;3e-200;0;0;Rocks\n4;5;1;1;0,5;1;0;0;0;Bed\n",
		"x,y,z,length,height,qx,qy,qz,qw,rests_on,heading_deg,exposed_height\n1,2,-3.5,1,0.5,3e99,0,0,-4e99,,30,2\n4,5,-9,1,0.5,0,0,0,1,bed,,\n",
	} {
		s, err := withList(t, list, "")
		if err != nil {
			t.Fatal(err)
		}
		same(t, want.Listed, s.Groups[0].Listed)
		same(t, want.Poses, s.Groups[0].Poses)
		same(t, nil, append(s.Notes, s.Warnings...))
	}
}

func TestZAloneIsNotUsed(t *testing.T) {
	s, err := withList(t, "x,y,z,length\n1,2,-3,1\n", "")
	if err != nil || s.Groups[0].Poses != nil || len(s.Notes) != 1 || !strings.Contains(s.Notes[0], `not used: "z"`) {
		t.Errorf("got %+v, %v", s, err)
	}
	if s = parse(t, withGroup("at: [{x: 1, y: 2, z: -3, length: 1}]")); s.Groups[0].Poses != nil || len(s.Warnings) != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestPartOfAPoseIsAMistake(t *testing.T) {
	for _, c := range []struct{ columns, values, want string }{
		{"z,qx,qy,qz", "1,0,0,1", "row 2, qw: missing"},
		{"z,qx,qy,qz,qw", "1,0,,1,0", "(qy): missing"},
		{"height,bed_z,depth,qx,qy,qz,qw", "1,1,1,0,0,0,1", "z: missing"},
		{"z,qx,qy,qz,qw", "1,0,0,0,0", "four zeros"},
		{"z,qx,qy,qz,qw", "1,inf,0,0,0", "(qx): +Inf is out of range"},
		{"z,qx,qy,qz,qw", "2e6,1,0,0,0", "out of range"},
		{"z,rests_on", "1,rocks", "needs its pose"},
		{"rests_on", "sand", "choose from bed, rocks"},
	} {
		_, err := withList(t, "x,y,length,"+c.columns+"\n1,2,1,"+c.values+"\n", "")
		if !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.columns, err, c.want)
		}
	}
}

func TestAQuaternionAtTheTablesPrecisionKeepsItsBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	list, want := "x,y,length,z,qx,qy,qz,qw\n", []scene.Pose(nil)
	for range 2000 {
		x, y, z, w := random.NormFloat64(), random.NormFloat64(), random.NormFloat64(), random.NormFloat64()
		length := math.Hypot(math.Hypot(x, y), math.Hypot(z, w))
		round := func(part float64) float32 { return float32(math.Round(part/length*1e6)) / 1e6 }
		p := scene.Pose{QX: round(x), QY: round(y), QZ: round(z), QW: round(w)}
		list, want = list+fmt.Sprintf("1,2,1,0,%.6f,%.6f,%.6f,%.6f\n", p.QX, p.QY, p.QZ, p.QW), append(want, p)
	}
	s, err := withList(t, list, "")
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range s.Groups[0].Poses {
		if got != want[i] {
			t.Fatalf("%v became %v", want[i], got)
		}
	}
	same(t, len(want), len(s.Groups[0].Poses))
}
