package protocol

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tengen/game"
	"tengen/sgf"
)

// Rules are a game's rules with the details that KataGo's clients can also set.
type Rules struct {
	game.Rules
	// HandicapBonus is what White gets for N handicap stones under area scoring:
	// "0" or "N-1". Left empty, it is N.
	HandicapBonus string
	// Unsupported names a rule that was asked for and is not followed, or is empty.
	Unsupported string
}

// Bonus returns the value for [game.Setup.Handicap] that gives White the right points.
func (r Rules) Bonus(stones int) int {
	switch {
	case r.Scoring == game.Territory:
		return stones
	case r.HandicapBonus == "0":
		return 0
	case r.HandicapBonus == "N-1":
		return max(stones-1, 0)
	}
	return stones
}

// rulesObject is KataGo's JSON form.
type rulesObject struct {
	HasButton bool   `json:"hasButton"`
	Ko        string `json:"ko"`
	Scoring   string `json:"scoring"`
	Suicide   bool   `json:"suicide"`
	Tax       string `json:"tax"`
	Bonus     string `json:"whiteHandicapBonus"`
}

var koNames = []string{game.PositionalSuperko: "POSITIONAL", game.SimpleKo: "SIMPLE", game.SituationalSuperko: "SITUATIONAL"}

const groupTax = "the group tax of stone scoring"

// ParseRules reads a name such as "japanese", or a JSON object, as KataGo does.
func ParseRules(text string) (Rules, error) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		return parseRulesObject(text)
	}
	name := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(text))
	switch name {
	case "chinese": // for KataGo this has simple ko, and "chinese-ogs" has superko
		return Rules{Rules: game.Rules{Ko: game.SimpleKo}}, nil
	case "stone-scoring", "ancient-area":
		return Rules{game.Rules{Ko: game.SimpleKo}, "0", groupTax}, nil
	case "ancient-territory":
		return Rules{game.Japanese(), "0", groupTax}, nil
	case "aga-button":
		return Rules{game.Rules{Ko: game.SituationalSuperko}, "N-1", "the button"}, nil
	}
	known, ok := sgf.ParseRules(name)
	if !ok || known.CaptureGoal > 0 {
		return Rules{}, fmt.Errorf("unknown rules %.40q: try chinese, japanese, aga, new-zealand or tromp-taylor", text)
	}
	return Usual(known), nil
}

// Usual gives rules the handicap bonus that goes with them: none under those of
// New Zealand and Tromp-Taylor, and a point less under the AGA's.
func Usual(known game.Rules) Rules {
	rules := Rules{Rules: known}
	if known.Suicide {
		rules.HandicapBonus = "0"
	} else if known.Ko == game.SituationalSuperko {
		rules.HandicapBonus = "N-1"
	}
	return rules
}

func parseRulesObject(text string) (Rules, error) {
	// What is left out is as in Tromp-Taylor rules, but for suicide.
	object := rulesObject{Ko: "POSITIONAL", Scoring: "AREA", Tax: "NONE", Bonus: "0"}
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		return Rules{}, fmt.Errorf("the rules cannot be read: %w", err)
	}
	rules := Rules{Rules: game.Rules{Suicide: object.Suicide}, HandicapBonus: object.Bonus}
	ko := slices.Index(koNames, strings.ToUpper(object.Ko))
	if ko < 0 {
		return Rules{}, fmt.Errorf("ko is one of %s, not %.40q", strings.Join(koNames, ", "), object.Ko)
	}
	rules.Ko = game.KoRule(ko)
	if err := rules.Scoring.UnmarshalText([]byte(strings.ToLower(object.Scoring))); err != nil {
		return Rules{}, err
	}
	if !slices.Contains([]string{"0", "N-1", "N"}, object.Bonus) {
		return Rules{}, fmt.Errorf("whiteHandicapBonus is 0, N-1 or N, not %.40q", object.Bonus)
	}
	if strings.EqualFold(object.Tax, "ALL") {
		rules.Unsupported = groupTax
	} else if object.HasButton {
		rules.Unsupported = "the button"
	}
	return rules, nil
}

// String returns the rules as KataGo's JSON object.
func (r Rules) String() string {
	object := rulesObject{
		Ko: koNames[r.Ko], Scoring: strings.ToUpper(r.Scoring.String()), Suicide: r.Suicide,
		Tax: "NONE", Bonus: cmp.Or(r.HandicapBonus, "N"),
	}
	if r.Scoring == game.Territory {
		object.Tax, object.Bonus = "SEKI", "0"
	}
	text, _ := json.Marshal(object) // strings and booleans cannot fail
	return string(text)
}
