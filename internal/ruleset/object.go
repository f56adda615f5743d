package ruleset

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tengen/game"
)

// An object is KataGo's JSON form. Without a tax, it has the one that goes with its scoring.
type object struct {
	FriendlyPassOK bool   `json:"friendlyPassOk"`
	HasButton      bool   `json:"hasButton"`
	Ko             string `json:"ko"`
	Scoring        string `json:"scoring"`
	Suicide        bool   `json:"suicide"`
	Tax            string `json:"tax"`
	Bonus          string `json:"whiteHandicapBonus"`
}

// The unsupported rules that change the count of every game.
const (
	GroupTax = "the group tax of stone scoring"
	Button   = "the button"
)

var (
	koNames      = []string{game.PositionalSuperko: "POSITIONAL", game.SimpleKo: "SIMPLE", game.SituationalSuperko: "SITUATIONAL"}
	scoringNames = []string{game.Area: "AREA", game.Territory: "TERRITORY"}
	bonusNames   = []string{game.PointPerStone: "N", game.PointPerStoneButOne: "N-1", game.NoCompensation: "0"}
	// taxNames begins with the taxes that the scorer takes, by way of scoring.
	taxNames = []string{game.Area: "NONE", game.Territory: "SEKI", "ALL"}
	taxWords = map[string]string{"NONE": "territory in seki", "SEKI": "the tax on seki under area scoring", "ALL": GroupTax}
)

func objectOf(rules game.Rules) object {
	if rules.Scoring == game.Territory {
		rules.Compensation = game.NoCompensation
	}
	return object{
		FriendlyPassOK: !rules.AllStonesLive, Ko: koNames[rules.Ko], Scoring: scoringNames[rules.Scoring],
		Suicide: rules.Suicide, Bonus: bonusNames[rules.Compensation],
	}
}

// JSON returns the rules as KataGo's object.
func JSON(rules game.Rules) string {
	o := objectOf(rules)
	if o.Tax = taxNames[rules.Scoring]; rules.Scoring == game.Territory {
		o.FriendlyPassOK = false // as in KataGo's Japanese rules
	}
	text, _ := json.Marshal(o) // strings and booleans cannot fail
	return string(text)
}

// With changes one rule, by its key in KataGo's object.
func With(rules game.Rules, key, value string) (Asked, error) {
	o := objectOf(rules)
	known, err := o.set(key, value)
	if !known {
		err = fmt.Errorf("a rule is ko, scoring, tax, suicide, hasButton, whiteHandicapBonus or friendlyPassOk, not %.40q", key)
	}
	if err != nil {
		return Asked{}, err
	}
	return o.asked()
}

func (o *object) set(key, value string) (known bool, err error) {
	words := map[string]*string{"ko": &o.Ko, "score": &o.Scoring, "scoring": &o.Scoring, "tax": &o.Tax, "whitehandicapbonus": &o.Bonus}
	if word, ok := words[strings.ToLower(key)]; ok {
		*word = strings.ToUpper(value)
		return true, nil
	}
	flags := map[string]*bool{"suicide": &o.Suicide, "hasbutton": &o.HasButton, "friendlypassok": &o.FriendlyPassOK}
	flag, known := flags[strings.ToLower(key)]
	if known {
		if *flag, err = strconv.ParseBool(value); err != nil {
			err = fmt.Errorf("%s is true or false, not %.40q", key, value)
		}
	}
	return known, err
}

// parseObject fills in what is left out as KataGo does, from Tromp-Taylor rules,
// except that suicide and counting dead stones have to be asked for.
func parseObject(text string) (Asked, error) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(text), &fields); err != nil {
		return Asked{}, fmt.Errorf("the rules cannot be read: %w", err)
	}
	o := objectOf(game.Rules{Compensation: game.NoCompensation})
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if fields[key] == nil || key == "komi" { // KataGo's records repeat the komi here
			continue
		}
		known, err := o.set(key, fmt.Sprint(fields[key]))
		if err != nil {
			return Asked{}, err
		}
		if !known {
			unknown = append(unknown, fmt.Sprintf("the rule %.40q", key))
		}
	}
	asked, err := o.asked()
	asked.Unsupported = append(asked.Unsupported, unknown...)
	return asked, err
}

var spelling = regexp.MustCompile(`^ko(positional|simple|situational)score(area|territory)(?:tax(none|seki|all))?.*?sui([01])(button1)?(?:button0)?(?:whb(n1|n|0))?(fpok0)?`)

// spelledOut reads the spelling in KataGo's records, in lower case and without separators.
func spelledOut(name string) (object, bool) {
	match := spelling.FindStringSubmatch(name)
	if match == nil {
		return object{}, false
	}
	for i := range match {
		match[i] = strings.ToUpper(match[i])
	}
	o := object{
		Ko: match[1], Scoring: match[2], Tax: match[3], Suicide: match[4] == "1", HasButton: match[5] != "",
		Bonus: strings.Replace(match[6], "N1", "N-1", 1), FriendlyPassOK: match[7] == "",
	}
	if o.Tax == "" { // as Tengen once wrote it, with Chinese compensation
		o.Bonus = cmp.Or(o.Bonus, "N")
	}
	o.Bonus = cmp.Or(o.Bonus, "0")
	return o, true
}

func (o object) asked() (Asked, error) {
	var err error
	choose := func(key, value string, names []string) int {
		i := slices.Index(names, value)
		if i < 0 {
			err = cmp.Or(err, fmt.Errorf("%s is one of %s, not %.40q", key, strings.Join(names, ", "), value))
		}
		return max(i, 0)
	}
	var a Asked
	a.Suicide = o.Suicide
	a.Ko = game.KoRule(choose("ko", o.Ko, koNames))
	a.Scoring = game.Scoring(choose("scoring", o.Scoring, scoringNames))
	compensation := game.Compensation(choose("whiteHandicapBonus", o.Bonus, bonusNames))
	if a.Scoring == game.Area {
		a.Compensation, a.AllStonesLive = compensation, !o.FriendlyPassOK
	} else if compensation != game.NoCompensation {
		a.Unsupported = append(a.Unsupported, "a handicap bonus under territory scoring")
	}
	if o.Tax != "" && choose("tax", o.Tax, taxNames) != int(a.Scoring) {
		a.Unsupported = append(a.Unsupported, taxWords[o.Tax])
	}
	if o.HasButton {
		a.Unsupported = append(a.Unsupported, Button)
	}
	if err != nil {
		return Asked{}, err
	}
	return a, nil
}
