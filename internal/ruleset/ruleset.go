// Package ruleset reads and writes rules as text, for records and both engine
// protocols: by name, as KataGo's JSON object, and as KataGo spells them out.
//
// Start with [Parse].
package ruleset

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tengen/game"
)

// Asked is a set of rules as a client or a record gave it.
type Asked struct {
	game.Rules
	// Unsupported names the parts that were asked for and that Rules cannot say.
	Unsupported []string
}

// named gives each set of rules the name that is written, which is SGF's where
// it has one, and all that are read, in lower case without separators.
var named = []struct {
	name    string
	rules   game.Rules
	aliases []string
}{
	{"Chinese", game.Chinese(), []string{"chinese", "chineseogs", "chinesekgs", "cn", "中国", "中國"}},
	{"Japanese", game.Japanese(), []string{"japanese", "jp", "korean", "kr", "ko", "日本", "韩国", "韓國", "한국"}},
	{"AGA", game.AGA(), []string{"aga", "bga", "french"}},
	{"NZ", game.NewZealand(), []string{"nz", "newzealand", "goe", "ing"}},
	{"Tromp-Taylor", game.TrompTaylor(), []string{"tromptaylor", "tt"}},
}

// variants are KataGo's names for rules that are followed only in part.
var variants = map[string]string{
	"stonescoring":     `{"ko":"SIMPLE","tax":"ALL"}`,
	"ancientarea":      `{"ko":"SIMPLE","tax":"ALL"}`,
	"ancientterritory": `{"ko":"SIMPLE","scoring":"TERRITORY","tax":"ALL"}`,
	"agabutton":        `{"ko":"SITUATIONAL","whiteHandicapBonus":"N-1","hasButton":true}`,
}

var (
	separators = strings.NewReplacer(" ", "", "-", "", "_", "")
	atariName  = regexp.MustCompile(`^(?:atari|capture)(?:go)?(?:,([1-9]\d{0,2})captures?)?$`)
)

// ErrUnknown is for text that is neither a name of rules nor an object.
var ErrUnknown = errors.New("unknown rules")

// Parse reads a name such as "Japanese" or "Atari Go, 3 captures", a JSON
// object, or a spelling such as "koSIMPLEscoreAREAtaxNONEsui0whbN".
func Parse(text string) (Asked, error) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		return parseObject(text)
	}
	name := strings.TrimSuffix(separators.Replace(strings.ToLower(text)), "rules")
	for _, set := range named {
		if slices.Contains(set.aliases, name) {
			return Asked{Rules: set.rules}, nil
		}
	}
	if object, ok := variants[name]; ok {
		return parseObject(object)
	}
	if match := atariName.FindStringSubmatch(name); match != nil {
		goal, _ := strconv.Atoi(match[1])
		return Asked{Rules: game.AtariGo(max(goal, 1))}, nil
	}
	if o, ok := spelledOut(name); ok {
		return o.asked()
	}
	return Asked{}, fmt.Errorf("%w %.40q: try chinese, japanese, aga, new-zealand or tromp-taylor", ErrUnknown, text)
}

// Name returns the name of the well-known rules that count a game as these do.
// They may differ in what is legal.
func Name(rules game.Rules) string {
	switch {
	case rules.CaptureGoal == 1:
		return "Atari Go"
	case rules.CaptureGoal > 1:
		return fmt.Sprintf("Atari Go, %d captures", rules.CaptureGoal)
	case rules.Scoring == game.Territory:
		rules = game.Japanese()
	case rules.AllStonesLive:
		rules = game.TrompTaylor()
	}
	for _, set := range named {
		if set.rules.Scoring == rules.Scoring && set.rules.Compensation == rules.Compensation && set.rules.AllStonesLive == rules.AllStonesLive {
			return set.name
		}
	}
	return named[0].name
}
