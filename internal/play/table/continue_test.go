package table

import (
	"testing"

	"tengen/game"
	"tengen/internal/store/saved"
)

func TestPlayGoesOnUnderTheRecordsRules(t *testing.T) {
	r, human := newRoom(t), saved.Seat{Kind: saved.Human}
	for asked, want := range map[game.Rules]game.Rules{
		game.Chinese(): game.Chinese(), game.Japanese(): game.Japanese(), game.AGA(): game.AGA(),
		game.NewZealand(): game.NewZealand(), game.TrompTaylor(): game.NewZealand(),
	} {
		setup, _ := game.Standard(9, 4, asked)
		g, _ := game.New(setup)
		r.see(r.hall.Continue(t.Context(), ann, g, saved.Seats{Black: human, White: human}))
		again, err := Replay(r.stored())
		if err != nil || again.Game.Rules() != want || again.Game.Compensation() != g.Compensation() {
			t.Errorf("%+v goes on as %+v: %v", asked, again.Game.Rules(), err)
		}
	}
}
