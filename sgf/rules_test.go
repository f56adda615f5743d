package sgf_test

import (
	"testing"

	"tengen/game"
	"tengen/sgf"
)

func TestTheRulesOfARecord(t *testing.T) {
	const twoStones = "HA[2]AB[cc][gg];W[ee]"
	for _, c := range []struct {
		properties   string
		rules        game.Rules
		compensation int
		repair       string
	}{
		{"RU[Chinese]" + twoStones, game.Chinese(), 2, ""},
		{"RU[AGA]" + twoStones, game.AGA(), 1, ""},
		{"RU[NZ]" + twoStones, game.NewZealand(), 0, ""},
		{"RU[{\"ko\": \"SIMPLE\",\n\"scoring\"\\: \"TERRITORY\"}]" + twoStones, game.Japanese(), 0, ""},
		{`RU[{"ko":"SITUATIONAL","whiteHandicapBonus":"N-1","hasButton":true}]` + twoStones, game.AGA(), 1, "rules_in_part"},
		{`RU[Chinese]XR[{"ko":"SIMPLE","whiteHandicapBonus":"N"}]`, game.Rules{Ko: game.SimpleKo}, 0, ""},
		{`RU[Japanese]XR[{"ko":"SIMPLE","whiteHandicapBonus":"N"}]`, game.Japanese(), 0, ""},
		{";B[cc];B[gg];W[ee];B[aa]", game.Chinese(), 2, ""},
		{";B[cc];B[gg];W[ee];W[aa]", game.Chinese(), 0, ""},
	} {
		records, err := sgf.Parse([]byte("(;SZ[9]KM[0.5]"+c.properties+")"), "")
		if err != nil {
			t.Fatal(err)
		}
		repair := ""
		for _, r := range records[0].Repairs {
			repair += r.Code
		}
		g, err := records[0].Game(records[0].End())
		if err != nil {
			t.Fatal(err)
		}
		if got := g.Count(game.Marks{}).White.Handicap; g.Rules() != c.rules || got != c.compensation || repair != c.repair {
			t.Errorf("%s gives %+v, %d points for the handicap, and the repair %q", c.properties, g.Rules(), got, repair)
		}
	}
}
