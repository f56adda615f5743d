package puzzle

import "fmt"

// maxRating is beyond what solving every puzzle would give.
const maxRating = 10_000

// Check refuses a history that no play leads to, such as one from a damaged file.
func (p Progress) Check() error {
	if p.Rating < 0 || p.Rating > maxRating {
		return fmt.Errorf("%d is no rating", p.Rating)
	}
	return p.Cards.Check()
}

// Check refuses cards that no play leads to.
func (cards Cards) Check() error {
	for id, card := range cards {
		if card.Step < 0 || card.Step >= len(intervals) {
			return fmt.Errorf("the puzzle %q has no repeat %d", id, card.Step)
		}
	}
	return nil
}

// Merge takes in the same player's history from elsewhere, and reports whether
// that changed anything. The rating that rests on more puzzles stands.
func (p *Progress) Merge(other Progress) (changed bool) {
	if len(other.Cards) > len(p.Cards) {
		p.Rating = other.Rating
	}
	return p.Cards.Merge(other.Cards)
}

// Merge takes in each card that is further on, and reports whether there was one.
func (cards Cards) Merge(other Cards) (changed bool) {
	for id, card := range other {
		if own, tried := cards[id]; !tried || card.isFurtherThan(own) {
			cards[id], changed = card, true
		}
	}
	return changed
}

// isFurtherThan prefers a card that never comes back, and then the one that comes back later.
func (c Card) isFurtherThan(other Card) bool {
	return !other.Due.IsZero() && (c.Due.IsZero() || c.Due.After(other.Due))
}
