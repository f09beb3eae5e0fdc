package shapetest

import (
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/integrate/quad"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/internal/meshtest"
)

const (
	maxDegree = 24
	// The radius is sampled on Gauss's parallels, twice as finely as those degrees need.
	parallels, meridians = 48, 96
)

// spectrum gives the mean square that each degree of spherical harmonics adds to a mesh's radius.
func spectrum(m *meshtest.File) (power [maxDegree + 1]float64) {
	cosines, weights := make([]float64, parallels), make([]float64, parallels)
	quad.Legendre{}.FixedLocations(cosines, weights, -1, 1)
	var coefficients [maxDegree + 1][maxDegree + 1]complex128 // by degree and order
	fft := fourier.NewFFT(meridians)
	for ring, z := range cosines {
		waves, sin := fft.Coefficients(nil, radii(m, z)), math.Sqrt(1-z*z)
		diagonal := 1.0 // Legendre's functions are scaled to a mean square of 1
		for order := range maxDegree + 1 {
			k := float64(order)
			if order > 0 {
				diagonal *= sin * math.Sqrt((2*k+1)/(2*k))
			}
			for degree, p, before := order, diagonal, 0.0; degree <= maxDegree; degree++ {
				coefficients[degree][order] += waves[order] * complex(p*weights[ring]/2/meridians, 0)
				n := float64(degree + 1)
				p, before = math.Sqrt((4*n*n-1)/(n*n-k*k))*(z*p-math.Sqrt(math.Abs(((n-1)*(n-1)-k*k)/(4*(n-1)*(n-1)-1)))*before), p
			}
		}
	}
	for degree := range power {
		for order, c := range coefficients[degree] {
			power[degree] += float64(min(order+1, 2)) * cmplx.Abs(c) * cmplx.Abs(c)
		}
	}
	return power
}

// radii are how far from the origin each ray of one parallel last leaves a mesh.
func radii(m *meshtest.File, z float64) []float64 {
	var rays [meridians]r3.Vec
	for i := range rays {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.3) / meridians)
		rays[i] = r3.Vec{X: cos * math.Sqrt(1-z*z), Y: sin * math.Sqrt(1-z*z), Z: z}
	}
	out := make([]float64, meridians)
	for t := range m.Triangles {
		c := m.Triangle(t)
		first := r3.Unit(c[0])
		if spread := max(r3.Norm(r3.Sub(r3.Unit(c[1]), first)), r3.Norm(r3.Sub(r3.Unit(c[2]), first))); math.Abs(first.Z-z) > spread {
			continue
		}
		ab, bc, ca := r3.Cross(c[0], c[1]), r3.Cross(c[1], c[2]), r3.Cross(c[2], c[0])
		for i, ray := range rays {
			u, v, w := r3.Dot(ray, ab), r3.Dot(ray, bc), r3.Dot(ray, ca)
			if u*v >= 0 && v*w >= 0 && w*u >= 0 {
				out[i] = max(out[i], r3.Dot(ab, c[2])/(u+v+w))
			}
		}
	}
	return out
}
