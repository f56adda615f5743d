package game_test

import (
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

// The specification of GTP gives the points of 19×19, and says how other boards differ.
func TestHandicapPointsFollowGTPOnEverySize(t *testing.T) {
	on19 := []string{
		2: "D4 Q16", "D4 Q16 D16", "D4 Q16 D16 Q4", "D4 Q16 D16 Q4 K10", "D4 Q16 D16 Q4 D10 Q10", "D4 Q16 D16 Q4 D10 Q10 K10",
		"D4 Q16 D16 Q4 D10 Q10 K4 K16", "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10", "",
	}
	large, _ := board.New(19, 19)
	for size := 2; size <= board.MaxSize; size++ {
		edge := 3
		if size < 13 {
			edge = 2
		}
		line := map[int]int{3: edge, 9: size / 2, 15: size - 1 - edge}
		for stones, vertices := range on19 {
			var want []board.Point
			if size >= 7 && (stones <= 4 || size > 7 && size%2 == 1) {
				for _, vertex := range strings.Fields(vertices) {
					p, _ := large.ParseVertex(vertex)
					want = append(want, board.At(line[p.X()], line[p.Y()]))
				}
			}
			if got, err := game.HandicapPoints(size, size, stones); !slices.Equal(got, want) || (err == nil) != (want != nil) {
				t.Errorf("%d stones on %d×%[2]d: got %v, %v; want %v", stones, size, got, err, want)
			}
		}
	}
}
