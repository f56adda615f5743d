package ruleset

import (
	"slices"
	"strings"
	"testing"

	"tengen/game"
)

func TestParse(t *testing.T) {
	simple := game.Rules{Ko: game.SimpleKo}
	uncompensated := game.Rules{Ko: game.SimpleKo, Compensation: game.NoCompensation}
	for _, c := range []struct {
		text        string
		rules       game.Rules
		unsupported string
	}{
		{"Chinese-OGS", game.Chinese(), ""},
		{" korean rules", game.Japanese(), ""},
		{"AGA", game.AGA(), ""},
		{"new_zealand", game.NewZealand(), ""},
		{"TrompTaylor", game.TrompTaylor(), ""},
		{"Atari Go, 3 captures", game.AtariGo(3), ""},
		{"stone_scoring", uncompensated, GroupTax},
		{"aga-button", game.AGA(), Button},

		{`{"ko": "SIMPLE", "scoring": "TERRITORY", "tax": "SEKI", "friendlyPassOk": false, "komi": 6.5}`, game.Japanese(), ""},
		{`{"suicide":true,"friendlyPassOk":false}`, game.TrompTaylor(), ""},
		{`{"ko":"simple"}`, uncompensated, ""},
		{`{"ko":"SIMPLE","tax":"SEKI"}`, uncompensated, "the tax on seki under area scoring"},
		{`{"ko":"SIMPLE","scoring":"TERRITORY","tax":"NONE"}`, game.Japanese(), "territory in seki"},
		{`{"ko":"SIMPLE","scoring":"TERRITORY","whiteHandicapBonus":"N"}`, game.Japanese(), "a handicap bonus under territory scoring"},
		{`{"ko":"SIMPLE","colours":3}`, uncompensated, `the rule "colours"`},

		{"koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1fpok1", game.AGA(), Button},
		{"koSIMPLEscoreAREAtaxNONEsui0whbN", simple, ""},
		{"koSIMPLEscoreAREAtaxNONEsui0", uncompensated, ""},
		{"koSIMPLEscoreAREAsui0", simple, ""},
		{"koSIMPLEscoreTERRITORYtaxALLsui0", game.Japanese(), GroupTax},
	} {
		got, err := Parse(c.text)
		if err != nil || got.Rules != c.rules || strings.Join(got.Unsupported, ", ") != c.unsupported {
			t.Errorf("%s gives %+v, %v", c.text, got, err)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"chess": "unknown rules", `{"ko":`: "cannot be read", `{"ko":"NEVER"}`: "ko is one of", `{"tax":"VAT"}`: "tax is one of",
		`{"suicide":"perhaps"}`: "true or false", `{"whiteHandicapBonus":"2N"}`: "whiteHandicapBonus is one of",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestAllRulesHaveTheirJSONAndANameThatCountsAlike(t *testing.T) {
	var all []game.Rules
	for ko := range game.SituationalSuperko + 1 {
		for _, suicide := range []bool{false, true} {
			all = append(all, game.Rules{Ko: ko, Suicide: suicide, Scoring: game.Territory})
			for compensation := range game.NoCompensation + 1 {
				all = append(all, game.Rules{Ko: ko, Suicide: suicide, Compensation: compensation},
					game.Rules{Ko: ko, Suicide: suicide, Compensation: compensation, AllStonesLive: true})
			}
		}
	}
	for _, rules := range all {
		if got, err := Parse(JSON(rules)); err != nil || got.Rules != rules || got.Unsupported != nil {
			t.Errorf("%s reads back as %+v, %v", JSON(rules), got, err)
		}
		name := Name(rules)
		got, _ := Parse(name)
		if !slices.Contains([]string{"Chinese", "Japanese", "AGA", "NZ", "Tromp-Taylor"}, name) || got.Scoring != rules.Scoring ||
			got.AllStonesLive != rules.AllStonesLive || !rules.AllStonesLive && got.Compensation != rules.Compensation {
			t.Errorf("%+v is named %s", rules, name)
		}
	}
}
