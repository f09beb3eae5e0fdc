package gravel

import (
	"cmp"
	"image"
	"runtime"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
)

// Options describes a picture. A zero field takes the default, which is given here for a bar.
type Options struct {
	Seed uint64
	Size image.Point // 240×140
	Look sprite.Look

	// HeadM and TailM are the median widths of stones, in metres, at the left and right edges:
	// 0.22 and 0.055. A tile has HeadM throughout.
	HeadM, TailM float64
	SizeSD       float64 // the deviation of the logarithm of width: 0.45, or Sorted for none
	Density      float64 // how tightly a row is packed: 1
	// PxPerMFar and PxPerMNear are the scales at the horizon and at the bottom: 16 and 110. A tile
	// has PxPerMNear throughout.
	PxPerMFar, PxPerMNear float64
	Horizon               int // the number of transparent rows above a bar or a stream
	Mix                   Mix // greywacke 0.55, granite 0.25, basalt 0.2

	// Mask is the shape that a Bar or a Tile fills, on transparency, and gives the picture its size. White and
	// opaque is gravel, and grey is sparser. The zero fields of a masked bar are those of a tile: it has one
	// size of stone and one scale.
	Mask image.Image
	// TransparentGround leaves out the grit between the stones.
	TransparentGround bool

	Variants int           // the number of different stones of each width: 16, or Unique
	Cache    *sprite.Cache // if nil, one of 32 MB that all calls share
	Threads  int           // if 0, one for each core
}

const (
	// Sorted is the Options.SizeSD that gives every stone the median width.
	Sorted = -1
	// Unique is the Options.Variants that gives every stone its own body, and needs no cache.
	Unique = -1
)

// Limits on Options.
const (
	maxSide     = 16384
	maxPixels   = 1 << 24
	maxVariants = 4096
)

var sharedCache = sync.OnceValue(func() *sprite.Cache { return sprite.NewCache(32 << 20) })

// Kind is a kind of picture.
type Kind uint8

// The kinds.
const (
	Bar     Kind = iota // grows finer from left to right, and fades into the distance
	Tile                // has one median size and one scale, and repeats both ways without a seam
	Pile                // is a heap of stones, with its shadow, on transparency
	Stream              // is a bar under a shallow channel, whose water runs if the palette is cycled
	terrain             // is one tile of a [Tileset]
)

// Defaults gives what the zero fields of [Options] stand for in a picture of this kind.
func (k Kind) Defaults() Options {
	o := Options{Size: image.Pt(240, 140), SizeSD: 0.45, Density: 1, PxPerMNear: 110, Mix: Mix{0.55, 0.25, 0.2}, Variants: 16}
	switch k {
	case Bar:
		o.HeadM, o.TailM, o.PxPerMFar = 0.22, 0.055, 16
	case Tile:
		o.HeadM, o.TailM, o.PxPerMFar = 0.11, 0.11, 110
	case Pile:
		o.HeadM, o.TailM, o.PxPerMFar, o.Size, o.Density = 0.2, 0.09, 95, image.Pt(200, 100), 1.15
	case Stream:
		o.HeadM, o.TailM, o.PxPerMFar = 0.2, 0.075, 20
	}
	return o
}

// settings are options that have been checked, with every default filled in.
type settings struct {
	Options
	kind Kind
	look pixelart.Look
	mask []uint8 // see maskLevels
}

func (o Options) resolved(k Kind) (settings, error) {
	if k > Stream {
		return settings{}, input.Errorf("%d is not a kind of picture: use Bar, Tile, Pile or Stream", k)
	}
	d := k.Defaults()
	if o.Mask != nil {
		size := o.Mask.Bounds().Size()
		if err := cmp.Or(o.checkMask(k), checkSize("gravel.Options.Mask", size)); err != nil {
			return settings{}, err
		}
		d = Tile.Defaults()
		d.Size, d.TailM, d.PxPerMFar = size, cmp.Or(o.HeadM, d.HeadM), cmp.Or(o.PxPerMNear, d.PxPerMNear)
	}
	o.Size, o.Density, o.SizeSD = cmp.Or(o.Size, d.Size), cmp.Or(o.Density, d.Density), cmp.Or(o.SizeSD, d.SizeSD)
	o.HeadM, o.TailM = cmp.Or(o.HeadM, d.HeadM), cmp.Or(o.TailM, d.TailM)
	o.PxPerMFar, o.PxPerMNear = cmp.Or(o.PxPerMFar, d.PxPerMFar), cmp.Or(o.PxPerMNear, d.PxPerMNear)
	o.Mix, o.Variants = cmp.Or(o.Mix, d.Mix), cmp.Or(o.Variants, d.Variants)
	if k == Tile {
		o.TailM, o.PxPerMFar = o.HeadM, o.PxPerMNear
	}
	if o.SizeSD == Sorted {
		o.SizeSD = 0
	}
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Variants == Unique {
		o.Cache = new(sprite.Cache) // which keeps nothing
	} else if o.Cache == nil {
		o.Cache = sharedCache()
	}
	look, err := pixelart.NewLook(pixelart.Sun(o.Look.Sun), o.Look.Pitch, o.Look.Shape, o.Look.Wet, o.Look.Moss)
	s := settings{Options: o, kind: k, look: look}
	if err = cmp.Or(err, checkSize("gravel.Options.Size", o.Size), o.checkCanvas(k), o.checkStones(), o.Mix.check()); err == nil && o.Mask != nil {
		s.mask, err = maskLevels(o.Mask)
	}
	return s, err
}

func checkSize(name string, size image.Point) error {
	if w, h := size.X, size.Y; min(w, h) < 1 || max(w, h) > maxSide || w*h > maxPixels {
		return input.Errorf("%s is %d×%d: use from 1 to %d pixels a side, and at most %d in all", name, w, h, maxSide, maxPixels)
	}
	return nil
}

func (o *Options) checkMask(k Kind) error {
	switch size := o.Mask.Bounds().Size(); {
	case k != Bar && k != Tile:
		return input.Errorf("only a bar or a tile can fill a mask: leave gravel.Options.Mask nil")
	case o.Size != image.Point{} && o.Size != size:
		return input.Errorf("gravel.Options.Size is %d×%d, but a picture has the size of its mask, %d×%d: give no size, or resize the mask",
			o.Size.X, o.Size.Y, size.X, size.Y)
	case o.Horizon != 0:
		return input.Errorf("a mask says where the gravel ends: leave gravel.Options.Horizon at 0")
	}
	return nil
}

func (o *Options) checkCanvas(k Kind) error {
	switch h := o.Size.Y; {
	case o.Horizon != 0 && (k == Tile || k == Pile):
		return input.Errorf("a tile or a pile has no horizon: leave gravel.Options.Horizon at 0")
	case o.Horizon < 0 || o.Horizon >= h:
		return input.Errorf("gravel.Options.Horizon is %d, which is outside the picture: use from 0 to %d", o.Horizon, h-1)
	case o.Variants != Unique && (o.Variants < 1 || o.Variants > maxVariants):
		return input.Errorf("gravel.Options.Variants is %d: use from 1 to %d, or make every stone unique", o.Variants, maxVariants)
	}
	return nil
}

func (o *Options) checkStones() error {
	for _, v := range [...]struct {
		name          string
		value, lo, hi float64
	}{
		{"gravel.Options.HeadM", o.HeadM, 1e-4, 100},
		{"gravel.Options.TailM", o.TailM, 1e-4, 100},
		{"gravel.Options.SizeSD", o.SizeSD, 0, 2},
		{"gravel.Options.Density", o.Density, 0.01, 3},
		{"gravel.Options.PxPerMNear", o.PxPerMNear, 0.01, 1e5},
		{"gravel.Options.PxPerMFar", o.PxPerMFar, 0.01, 1e5},
	} {
		if !(v.value >= v.lo && v.value <= v.hi) {
			return input.Errorf("%s is %v: use from %v to %v", v.name, v.value, v.lo, v.hi)
		}
	}
	size, scale := max(o.HeadM, o.TailM), max(o.PxPerMFar, o.PxPerMNear)
	if size*scale > pixelart.MaxWidth {
		return input.Errorf("stones of %v m at %v pixels per metre are %.0f px wide, and the limit is %d: use smaller stones or fewer pixels per metre",
			size, scale, size*scale, pixelart.MaxWidth)
	}
	return nil
}
