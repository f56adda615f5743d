package puzzle

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// retired gives, for each puzzle that once shipped, the one that took its place, or "".
var retired = sync.OnceValue(func() map[string]string {
	heirs := map[string]string{}
	for _, line := range linesOf("retired") {
		id, heir, _ := strings.Cut(line, " ")
		heirs[id] = heir
	}
	return heirs
})

// Migrate brings progress that any release stored up to today's collection. What was done at a puzzle
// passes to the one that took its place. One with no heir still counts as solved, but never comes back.
func (p *Progress) Migrate() { p.migrate(retired()) }

func (p *Progress) migrate(heirs map[string]string) {
	for _, id := range slices.Sorted(maps.Keys(heirs)) {
		heir := heirs[id]
		card, tried := p.Cards[id]
		if !tried {
			continue
		}
		if _, taken := p.Cards[heir]; heir == "" || taken {
			p.Cards[id] = Card{Solved: card.Solved}
		} else {
			p.Cards[heir] = card
			delete(p.Cards, id)
		}
	}
	p.Open = slices.DeleteFunc(p.Open, func(id string) bool {
		_, gone := heirs[id]
		return gone
	})
}
