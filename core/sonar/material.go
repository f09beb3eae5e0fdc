package sonar

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/internal/random"
)

// ownGainDB is how far one rock's diffuse echo may lie from its kind's, at a texture of 1.
const ownGainDB = 5

// material is the weights of a rock's two kinds of echo. Its own gain multiplies the diffuse one.
type material struct{ diffuse, lobe, ownGain float32 }

// materials gives each rock's.
type materials struct {
	plan        *plan.Plan
	byLithology [][]material // of each group
	gains       [64]float32
	key         random.Key
}

func newMaterials(p *plan.Plan, texture float64) materials {
	s := p.Scene()
	m := materials{plan: p, byLithology: make([][]material, len(s.Groups)), key: random.Seed(s.Seed).With(textureKey)}
	for i := range s.Groups {
		for _, l := range core.Lithologies() {
			own := s.Groups[i].Material(l)
			m.byLithology[i] = append(m.byLithology[i], newMaterial(own.TSOffsetDB, own.SpecularFraction))
		}
	}
	for i := range m.gains {
		m.gains[i] = float32(fromDB(texture * ownGainDB * float64(i/8+i%8-7) / 7)) // the sum of two dice
	}
	return m
}

func newMaterial(tsOffsetDB, specularFraction float64) material {
	mu := fromDB(generated.RockBackscatterDB + tsOffsetDB)
	return material{diffuse: float32(mu * (1 - specularFraction)), lobe: float32(mu * specularFraction)}
}

func (m *materials) of(id uint32) material {
	groups := m.plan.Groups()
	group, lithology := groups.Identify(id)
	found := m.byLithology[group][lithology]
	if m.plan.Scene().Groups[group].Traits != nil {
		_, own := groups.Traits(id)
		found = newMaterial(own.TSOffsetDB, own.SpecularFraction)
	}
	found.ownGain = m.gains[uint64(m.key.With(uint64(id)))%uint64(len(m.gains))]
	return found
}
