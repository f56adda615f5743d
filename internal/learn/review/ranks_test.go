package review

import (
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
)

// Black opens soundly and takes what is offered; White crawls along the edge.
const uneven = "(;SZ[9]KM[7.5]BR[20k]WR[3d];B[ee];W[aa];B[gc];W[ab];B[cg];W[ac];B[gg];W[ad];B[cc];W[ae];B[ce];W[af]" +
	";B[bg];W[ba];B[cb];W[ii];B[hh];W[ia];B[hb];W[ai])"

func TestRanksComeFromThePlayersOwnMoves(t *testing.T) {
	ranks := func(text string, options Options) Ranks {
		r := begin(t, text, options)
		var err error
		if r.Evidence, err = r.weighPlayers(t.Context(), testEngine(), engine.Ticket{}); err != nil {
			t.Fatal(err)
		}
		return r.Ranks()
	}
	got := ranks(uneven, Options{})
	if got.Black == nil || got.White == nil || got.Black.Rank < got.White.Rank+5 {
		t.Fatalf("Black played at %+v, and White at %+v", got.Black, got.White)
	}
	if unranked := ranks(strings.Replace(uneven, "BR[20k]WR[3d]", "", 1), Options{}); *unranked.Black != *got.Black {
		t.Errorf("without the record's ranks, Black played at %+v", unranked.Black)
	}
	for name, options := range map[string]Options{"given": {Given: 1}, "hinted": {Hints: map[int]board.Point{1: board.At(4, 4)}}} {
		if got := ranks(uneven, options); got.Black != nil || got.White == nil {
			t.Errorf("with one of Black's ten moves %s: %+v", name, got)
		}
	}
	if got := ranks(strings.Replace(uneven, ";B[bg]", ";AB[fe];B[bg]", 1), Options{}); got != (Ranks{}) {
		t.Errorf("eight moves after a set-up: %+v", got)
	}
}
