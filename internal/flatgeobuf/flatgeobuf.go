// Package flatgeobuf writes a layer of multipolygons as FlatGeobuf 3, with its spatial index.
//
//	magic | header | index: root, …, leaves | features
//
// An [Encoder] makes each feature and its [Entry]. Once all are counted, [Layer.WriteFront] writes what comes before them.
// The slots of the tables are those of header.fbs and feature.fbs in the format's specification.
package flatgeobuf

import (
	"io"

	flatbuffers "github.com/google/flatbuffers/go"
)

const magic = "fgb\x03fgb\x00"

// The geometry types.
const polygon, multiPolygon = 3, 6

// Type is that of a column.
type Type uint8

// The types that a [Row] can hold.
const (
	Long   Type = 7
	Double Type = 10
	String Type = 11
)

// Column is an attribute of the features.
type Column struct {
	Name string
	Type Type
}

// Layer describes the features of a file.
type Layer struct {
	Name    string
	Columns []Column
	// EPSG or else WKT give the CRS, if there is one.
	EPSG int
	WKT  string
}

// WriteFront writes the header and the index, given the entries of all features in their order. It returns the offset at
// which the features belong. The index is the better the more that features which follow each other lie together.
func (l *Layer) WriteFront(dst io.WriterAt, entries *io.SectionReader) (int64, error) {
	features := entries.Size() / entryBytes
	// A header's length does not depend on the envelope.
	at := int64(len(l.header(features, Entry{})))
	envelope, indexBytes, err := writeIndex(dst, at, entries, features)
	if err != nil {
		return 0, err
	}
	_, err = dst.WriteAt(l.header(features, envelope), 0)
	return at + indexBytes, err
}

func (l *Layer) header(features int64, envelope Entry) []byte {
	const slots, nameSlot, envelopeSlot, geometrySlot, columnsSlot, countSlot, nodeSizeSlot, crsSlot = 11, 0, 1, 2, 7, 8, 9, 10
	b := flatbuffers.NewBuilder(4096)
	name, columns, crs := b.CreateString(l.Name), l.addColumns(b), l.addCRS(b)
	var box flatbuffers.UOffsetT
	var nodeSize uint16 // 0 says that there is no index
	if features > 0 {
		b.StartVector(8, 4, 8)
		for _, edge := range [...]float64{envelope.MaxY, envelope.MaxX, envelope.MinY, envelope.MinX} {
			b.PrependFloat64(edge)
		}
		box, nodeSize = b.EndVector(4), branching
	}
	b.StartObject(slots)
	b.PrependUint64Slot(countSlot, uint64(features), 0)
	b.PrependUOffsetTSlot(nameSlot, name, 0)
	b.PrependUOffsetTSlot(envelopeSlot, box, 0)
	b.PrependUOffsetTSlot(columnsSlot, columns, 0)
	b.PrependUOffsetTSlot(crsSlot, crs, 0)
	b.PrependUint16Slot(nodeSizeSlot, nodeSize, 16)
	b.PrependByteSlot(geometrySlot, multiPolygon, 0)
	b.FinishSizePrefixed(b.EndObject())
	return append([]byte(magic), b.FinishedBytes()...)
}

func (l *Layer) addColumns(b *flatbuffers.Builder) flatbuffers.UOffsetT {
	const slots, nameSlot, typeSlot = 2, 0, 1
	var columns []flatbuffers.UOffsetT
	for _, c := range l.Columns {
		name := b.CreateString(c.Name)
		b.StartObject(slots)
		b.PrependUOffsetTSlot(nameSlot, name, 0)
		b.PrependByteSlot(typeSlot, byte(c.Type), 0)
		columns = append(columns, b.EndObject())
	}
	return b.CreateVectorOfTables(columns)
}

func (l *Layer) addCRS(b *flatbuffers.Builder) flatbuffers.UOffsetT {
	const slots, organisationSlot, codeSlot, wktSlot = 5, 0, 1, 4
	slot, text := organisationSlot, "EPSG"
	if l.EPSG == 0 {
		slot, text = wktSlot, l.WKT
	}
	if text == "" {
		return 0
	}
	offset := b.CreateString(text)
	b.StartObject(slots)
	b.PrependUOffsetTSlot(slot, offset, 0)
	b.PrependInt32Slot(codeSlot, int32(l.EPSG), 0)
	return b.EndObject()
}
