package gtp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tengen/board"
	"tengen/internal/engine/search"
)

// listed returns the candidates to report. Unsearched moves, in the policy's
// order and with the root's value, make up minmoves.
func listed(b *board.Board, snapshot search.Snapshot, options analyzeOptions) []search.Candidate {
	candidates := snapshot.Candidates
	if missing := options.minMoves - len(candidates); missing > 0 {
		var others []search.Candidate
		for i, prior := range snapshot.Policy {
			other := search.Candidate{Point: b.Point(i), Value: snapshot.Value, Prior: float64(prior)}
			other.Visits, other.PV = 0, []board.Point{other.Point}
			if prior >= 0 && isAllowed(board.Move{Color: snapshot.Mover, Point: other.Point}, options.restrictions) &&
				!slices.ContainsFunc(candidates, func(c search.Candidate) bool { return c.Point == other.Point }) {
				others = append(others, other)
			}
		}
		slices.SortStableFunc(others, func(a, b search.Candidate) int { return cmp.Compare(b.Prior, a.Prior) })
		candidates = slices.Concat(candidates, others[:min(missing, len(others))])
	}
	return candidates[:min(len(candidates), options.maxMoves)]
}

func isAllowed(m board.Move, restrictions []search.Restriction) bool {
	return !slices.ContainsFunc(restrictions, func(r search.Restriction) bool {
		return r.Color == m.Color && r.Depth > 0 && slices.Contains(r.Points, m.Point) != r.Allow
	})
}

// leelaLine gives probabilities as whole numbers out of 10,000.
func leelaLine(b *board.Board, snapshot search.Snapshot, _ analyzeOptions) string {
	var line strings.Builder
	for order, c := range snapshot.Candidates {
		fmt.Fprintf(&line, " info move %s visits %d winrate %.0f prior %.0f lcb %.0f order %d pv %s",
			b.Vertex(c.Point), c.Visits, 1e4*c.Winrate, 1e4*c.Prior, 1e4*max(c.LCB, 0), order, vertices(b, c.PV))
	}
	return line.String()[1:]
}

// kataLine always writes a decimal point, by which Sabaki tells the two formats apart.
func kataLine(b *board.Board, snapshot search.Snapshot, options analyzeOptions) string {
	var line strings.Builder
	for order, c := range snapshot.Candidates {
		fmt.Fprintf(&line, " info move %s visits %d edgeVisits %[2]d %s prior %.6f lcb %.6f utilityLcb %.6f",
			b.Vertex(c.Point), c.Visits, kataValue(c.Value), c.Prior, c.LCB, c.UtilityLCB)
		if c.MirrorOf != board.Pass {
			line.WriteString(" isSymmetryOf " + b.Vertex(c.MirrorOf))
		}
		fmt.Fprintf(&line, " order %d pv %s", order, vertices(b, c.PV))
		if options.detail.MoveOwnership {
			writeOwnership(&line, "movesOwnership", c.Ownership)
		}
	}
	if options.rootInfo {
		fmt.Fprintf(&line, " rootInfo visits %d %s", snapshot.Visits, kataValue(snapshot.Value))
	}
	if options.detail.Ownership {
		writeOwnership(&line, "ownership", snapshot.Ownership)
	}
	return line.String()[1:]
}

// kataValue gives the lead twice: Lizzie reads scoreMean, and Sabaki scoreLead.
func kataValue(v search.Value) string {
	return fmt.Sprintf("utility %.6f winrate %.6f scoreMean %.3f scoreStdev %.3f scoreLead %.3f scoreSelfplay %.3f",
		v.Utility, v.Winrate, v.Lead, v.ScoreDeviation, v.Lead, v.Score)
}

func writeOwnership(line *strings.Builder, name string, ownership []float32) {
	if len(ownership) > 0 {
		line.WriteString(" " + name)
	}
	for _, owner := range ownership {
		fmt.Fprintf(line, " %.4f", owner)
	}
}
