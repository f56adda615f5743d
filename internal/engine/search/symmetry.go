package search

import (
	"slices"

	"tengen/board"
	"tengen/game"
)

// mirrorsOf returns the symmetries, other than the identity, that leave g's
// position as it is. After a capture there are none, since ko may tell two
// mirrored moves apart.
func mirrorsOf(g *game.Game) (mirrors []board.Symmetry) {
	if g.Prisoners(board.Black)+g.Prisoners(board.White) > 0 {
		return nil
	}
	b := g.Board()
	keeps := func(s board.Symmetry) bool {
		for p := range b.Points() {
			if b.At(p) != b.At(s.Point(b, p)) {
				return false
			}
		}
		return true
	}
	for s := board.Symmetry(1); s < board.Symmetries; s++ {
		if keeps(s) {
			mirrors = append(mirrors, s)
		}
	}
	return mirrors
}

// mergeMirrored keeps one of each set of mirrored moves, the one with the most
// visits so far, and gives it the policy of them all.
func mergeMirrored(moves []prior, mirrors []board.Symmetry, b *board.Board, visits func(board.Point) int) []prior {
	if len(mirrors) == 0 {
		return moves
	}
	var merged []prior
	for _, m := range moves {
		i := slices.IndexFunc(merged, func(kept prior) bool {
			return slices.ContainsFunc(mirrors, func(s board.Symmetry) bool { return s.Point(b, m.point) == kept.point })
		})
		if i < 0 {
			merged = append(merged, m)
			continue
		}
		merged[i].probability += m.probability
		if visits(m.point) > visits(merged[i].point) {
			merged[i].point = m.point
		}
	}
	slices.SortFunc(merged, byProbability)
	return merged
}

// averageMirrored makes ownership as symmetrical as the position. The search
// tries only one of each set of mirrored moves, and so leans to their side.
func averageMirrored(ownership []float32, mirrors []board.Symmetry, b *board.Board) []float32 {
	mean := slices.Clone(ownership)
	for i := range mean {
		for _, s := range mirrors {
			mean[i] += ownership[b.Index(s.Point(b, b.Point(i)))]
		}
		mean[i] /= float32(1 + len(mirrors))
	}
	return mean
}
