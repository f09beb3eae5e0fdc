package flatgeobuf

import (
	"encoding/binary"
	"math"
	"slices"

	flatbuffers "github.com/google/flatbuffers/go"
	"github.com/paulmach/orb"
)

// Row is a feature's attributes. Add one for each column, in order.
type Row struct {
	data   []byte
	column uint16
}

// Reset empties the row, and keeps its memory.
func (r *Row) Reset() { r.data, r.column = r.data[:0], 0 }

func (r *Row) next() []byte {
	r.column++
	return binary.LittleEndian.AppendUint16(r.data, r.column-1)
}

// Long adds a value of that type.
func (r *Row) Long(v int64) { r.data = binary.LittleEndian.AppendUint64(r.next(), uint64(v)) }

// Double adds a value of that type.
func (r *Row) Double(v float64) {
	r.data = binary.LittleEndian.AppendUint64(r.next(), math.Float64bits(v))
}

// Text adds a value of the type String.
func (r *Row) Text(v string) {
	r.data = append(binary.LittleEndian.AppendUint32(r.next(), uint32(len(v))), v...)
}

// Encoder makes features. The zero value is ready for one goroutine.
type Encoder struct {
	builder flatbuffers.Builder
	parts   []flatbuffers.UOffsetT
}

// Append appends a feature, and gives its entry. Each ring ends with its first point.
func (e *Encoder) Append(dst []byte, shape orb.MultiPolygon, row *Row) ([]byte, Entry) {
	const featureSlots, geometrySlot, propertiesSlot = 2, 0, 1
	b := &e.builder
	b.Reset()
	properties := b.CreateByteVector(row.data)
	e.parts = e.parts[:0]
	for _, p := range shape {
		e.parts = append(e.parts, addPolygon(b, p))
	}
	parts := b.CreateVectorOfTables(e.parts)
	b.StartObject(geometrySlots)
	b.PrependUOffsetTSlot(partsSlot, parts, 0)
	b.PrependByteSlot(typeSlot, multiPolygon, 0)
	geometry := b.EndObject()

	b.StartObject(featureSlots)
	b.PrependUOffsetTSlot(geometrySlot, geometry, 0)
	b.PrependUOffsetTSlot(propertiesSlot, properties, 0)
	b.FinishSizePrefixed(b.EndObject())
	box, feature := shape.Bound(), b.FinishedBytes()
	return append(dst, feature...), Entry{box.Min.X(), box.Min.Y(), box.Max.X(), box.Max.Y(), uint64(len(feature))}
}

// The slots of a geometry.
const geometrySlots, endsSlot, pointsSlot, typeSlot, partsSlot = 8, 0, 1, 6, 7

// addPolygon takes the rings backward, as a builder does everything.
func addPolygon(b *flatbuffers.Builder, p orb.Polygon) flatbuffers.UOffsetT {
	count := 0
	for _, ring := range p {
		count += len(ring)
	}
	b.StartVector(8, 2*count, 8)
	for _, ring := range slices.Backward(p) {
		for _, point := range slices.Backward(ring) {
			b.PlaceFloat64(point.Y())
			b.PlaceFloat64(point.X())
		}
	}
	points := b.EndVector(2 * count)
	var ends flatbuffers.UOffsetT
	if len(p) > 1 {
		b.StartVector(4, len(p), 4)
		for _, ring := range slices.Backward(p) {
			b.PlaceUint32(uint32(count))
			count -= len(ring)
		}
		ends = b.EndVector(len(p))
	}
	b.StartObject(geometrySlots)
	b.PrependUOffsetTSlot(endsSlot, ends, 0)
	b.PrependUOffsetTSlot(pointsSlot, points, 0)
	b.PrependByteSlot(typeSlot, polygon, 0)
	return b.EndObject()
}
