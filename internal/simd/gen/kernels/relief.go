package kernels

// The kernels of a field's preview. Heights are NaN where there is no data. A mark has a hash of the
// pixel's rock, or 0, in its low 16 bits, then the share of rock out of 255, then the lithology. All
// the constants of the lighting were chosen by eye.

// ColumnSums describe the cells with data in each column of some rows.
type ColumnSums struct {
	Height []float32
	// Count has the number of those cells in its low half, and of those that rocks own in its high.
	Count []uint32
	Owner []uint32 // the highest id of those rocks, or 0
}

// SumColumns sums some rows of a raster, which start stride apart.
func SumColumns(dst *ColumnSums, height []float32, id []uint32, rows, stride int) {
	need(height, (rows-1)*stride+padded(len(dst.Height)))
	need(id, (rows-1)*stride+padded(len(dst.Height)))
	for i := range lanes(len(dst.Height)) {
		sum, count, owner := float32(0), uint32(0), uint32(0)
		for row := range rows {
			h, rock := height[i+row*stride], id[i+row*stride]
			sum += choose(isNumber(h), h, 0)
			count += choose(isNumber(h), choose(rock == 0, uint32(1), 0x10001), 0)
			owner = max(owner, rock)
		}
		dst.Height[i], dst.Count[i], dst.Owner[i] = sum, count, owner
	}
}

// MoveHorizon moves the horizon, the height below which the sun is hidden, one row down and one pixel
// east, and gives each pixel's shadow from 0 to 1. The old horizon starts two pixels further west. A
// little of each neighbour is mixed in, so a shadow is sharp at its rock and softens with distance.
func MoveHorizon(shadow, horizon, old, height []float32, drop, perDepth float32) {
	need(old, padded(len(shadow))+2)
	for i := range lanes(len(shadow)) {
		h, left := height[i], old[i+1]
		ray := left + 0.07*((old[i+0]-left)+(old[i+2]-left)) - drop
		horizon[i], shadow[i] = choose(ray > h, ray, h), choose(ray > h, min((ray-h)*perDepth, 1), 0)
	}
}

// CountCrowd sums the cover down each column of five rows of marks, the nearer rows counting more.
func CountCrowd(crowd []int32, marks []uint32, stride int) {
	need(marks, 4*stride+padded(len(crowd)))
	for i := range lanes(len(crowd)) {
		near := coverOf(marks[i+stride]) + coverOf(marks[i+2*stride]) + coverOf(marks[i+3*stride])
		crowd[i] = coverOf(marks[i+0]) + coverOf(marks[i+4*stride]) + near + near
	}
}

func coverOf(mark uint32) int32 { return int32(mark >> 16 & 255) }

func ownerOf(mark uint32) uint32 { return mark & 0xffff }

// Lighting is what the rows of a preview share. Colours are words with red in the low byte.
type Lighting struct {
	PerPixel float32 // pixels to a metre
	SunSlant float32 // how far the sun lies west, and north, for each unit of its height
	// Speck darkens a pixel that a rock only partly fills, for the shade that is too small to draw.
	Speck float32
	Gain  float32 // steepens the slopes of the bed
	// (height − Middle)·Tint runs from about −1, for LowBed, to 1, for HighBed.
	Middle, Tint            float32
	LowBed, MidBed, HighBed Vec
	Rocks                   []uint32 // by lithology
}

// ReliefRow is a row to light. Height and Mark start in the row above it, and they and Crowd start two
// pixels further west.
type ReliefRow struct {
	Height, Shadow []float32
	Mark           []uint32
	Crowd          []int32
}

// LightRelief colours a row: a warm sun that shadows hide, and a cool sky that nearby rocks hide.
func LightRelief(pixels []uint32, r *ReliefRow, l *Lighting, stride int) {
	need(r.Height, 2*stride+padded(len(pixels))+4)
	need(r.Mark, 2*stride+padded(len(pixels))+4)
	need(r.Crowd, padded(len(pixels))+4)
	for i := range lanes(len(pixels)) {
		p := r.pixel(i, stride+2)
		eastward := p.slope(r.pixel(i, stride+1), r.pixel(i, stride+3))
		southward := p.slope(r.pixel(i, 2), r.pixel(i, 2*stride+2))
		scale := choose(ownerOf(p.mark) == 0, l.PerPixel*l.Gain, l.PerPixel)
		east, south := eastward.rise*scale, southward.rise*scale
		up := 1 / sqrt(1+east*east+south*south)
		sun := max(up*(1+l.SunSlant*(east+south)), 0) * (1 - 0.72*r.Shadow[i]) // 1 on level ground
		sky := 0.6 + 0.4*up

		const fullCrowd = 8 * 8 * 255
		crowd := r.Crowd[i+1] + r.Crowd[i+2] + r.Crowd[i+3]
		near := float32(r.Crowd[i+0]+r.Crowd[i+4]+crowd+crowd) * (0.6 / fullCrowd)
		bare := float32(255-coverOf(p.mark)) * (1.0 / 255)
		open := (1 - near*bare) * (1 - 0.15*min((eastward.wall+southward.wall)*l.PerPixel, 2))

		c := l.bedColour(p.height)
		if ownerOf(p.mark) != 0 {
			c = blend(l.rockColour(p.mark), c, bare)
			open *= 1 - l.Speck*bare*bare
		}
		c = c.Scale(open)
		word := channel(c.X*(0.42*sky+0.58*sun)) | channel(c.Y*(0.45*sky+0.55*sun))<<8 | channel(c.Z*(0.52*sky+0.48*sun))<<16
		pixels[i] = choose(isNumber(p.height), word|255<<24, 0)
	}
}

type reliefPixel struct {
	height float32
	mark   uint32
}

func (r *ReliefRow) pixel(i, k int) reliefPixel { return reliefPixel{r.Height[i+k], r.Mark[i+k]} }

type reliefSlope struct{ rise, wall float32 }

// slope is the rise per pixel from one neighbour to the other. A neighbour that is another rock and
// stands higher does not tilt the pixel, which keeps edges crisp; its height is given as wall.
func (p reliefPixel) slope(before, after reliefPixel) reliefSlope {
	in, out := p.height-before.height, after.height-p.height
	wallIn, wallOut := p.meets(before) && in < 0, p.meets(after) && out > 0
	useIn, useOut := isNumber(in) && !wallIn, isNumber(out) && !wallOut
	rise := choose(useIn, in, 0) + choose(useOut, out, 0)
	return reliefSlope{choose(useIn && useOut, 0.5*rise, rise), choose(wallOut, out, 0) - choose(wallIn, in, 0)}
}

func (p reliefPixel) meets(rock reliefPixel) bool {
	return ownerOf(rock.mark) != ownerOf(p.mark) && ownerOf(rock.mark) != 0
}

func blend(from, to Vec, t float32) Vec { return from.Add(to.Sub(from).Scale(t)) }

func (l *Lighting) bedColour(height float32) Vec {
	place := (height - l.Middle) * l.Tint
	low, high := l.LowBed.Sub(l.MidBed), l.HighBed.Sub(l.MidBed)
	return l.MidBed.Add(low.Scale(clamp(-place, 0, 1))).Add(high.Scale(clamp(place, 0, 1)))
}

// rockColour varies a little from rock to rock, in brightness and in warmth.
func (l *Lighting) rockColour(mark uint32) Vec {
	c := l.Rocks[mark>>24]
	tone := 0.88 + 0.2/255*byteOf(mark>>8)
	warmth := 0.03 / 128 * (byteOf(mark^128) - 128)
	return Vec{byteOf(c) * (tone + warmth), byteOf(c>>8) * tone, byteOf(c>>16) * (tone - warmth)}
}

func byteOf(word uint32) float32 { return float32(int32(word & 255)) }

func channel(v float32) uint32 { return uint32(int32(clamp(v, 0, 255))) }
