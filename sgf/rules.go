package sgf

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tengen/game"
)

// ruleSets gives each set of rules the name that is written, and all that are
// read, in lower case without spaces or hyphens.
var ruleSets = []struct {
	name    string
	rules   game.Rules
	aliases []string
}{
	{"Chinese", game.Chinese(), []string{"chinese", "chineseogs", "chinesekgs", "cn", "中国", "中國"}},
	{"Japanese", game.Japanese(), []string{"japanese", "jp", "korean", "kr", "日本", "韩国", "韓國", "한국"}},
	{"AGA", game.Rules{Ko: game.SituationalSuperko}, []string{"aga", "bga", "french"}},
	{"NZ", game.Rules{Ko: game.SituationalSuperko, Suicide: true}, []string{"nz", "newzealand", "goe", "ing"}},
	{"Tromp-Taylor", game.Rules{Suicide: true}, []string{"tromptaylor"}},
}

var (
	separators = strings.NewReplacer(" ", "", "-", "", "_", "")
	atariName  = regexp.MustCompile(`^(?:atari|capture)(?:go)?(?:,([1-9]\d{0,2})captures?)?$`)
	// KataGo's spelling, which its records and those of its front ends carry.
	spelledOut = regexp.MustCompile(`^ko(positional|simple|situational)score(area|territory).*sui([01])`)
	koNames    = []string{game.PositionalSuperko: "positional", game.SimpleKo: "simple", game.SituationalSuperko: "situational"}
)

// ParseRules reads the name of a set of rules, such as "Japanese", "AGA",
// "tromp-taylor" or "Atari Go, 3 captures". If the name is not known, it returns
// Chinese rules and false.
func ParseRules(name string) (game.Rules, bool) {
	name = strings.TrimSuffix(separators.Replace(strings.ToLower(name)), "rules")
	for _, set := range ruleSets {
		if slices.Contains(set.aliases, name) {
			return set.rules, true
		}
	}
	if match := atariName.FindStringSubmatch(name); match != nil {
		goal, _ := strconv.Atoi(match[1])
		return game.AtariGo(max(goal, 1)), true
	}
	if match := spelledOut.FindStringSubmatch(name); match != nil {
		rules := game.Rules{Ko: game.KoRule(slices.Index(koNames, match[1])), Suicide: match[3] == "1"}
		if match[2] == "territory" {
			rules.Scoring = game.Territory
		}
		return rules, true
	}
	return game.Chinese(), false
}

func rulesName(rules game.Rules) string {
	if rules.CaptureGoal == 1 {
		return "Atari Go"
	}
	if rules.CaptureGoal > 1 {
		return fmt.Sprintf("Atari Go, %d captures", rules.CaptureGoal)
	}
	for _, set := range ruleSets {
		if set.rules == rules {
			return set.name
		}
	}
	suicide := 0
	if rules.Suicide {
		suicide = 1
	}
	return fmt.Sprintf("ko%sscore%ssui%d", strings.ToUpper(koNames[rules.Ko]), strings.ToUpper(rules.Scoring.String()), suicide)
}
