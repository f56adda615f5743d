package sgf

import (
	"strings"

	"tengen/game"
	"tengen/internal/ruleset"
)

// ParseRules reads the name of a set of rules, such as "Japanese", "AGA",
// "tromp-taylor" or "Atari Go, 3 captures", or KataGo's JSON object. If it does
// not know them, it returns Chinese rules and false.
func ParseRules(name string) (game.Rules, bool) {
	asked, err := ruleset.Parse(name)
	return asked.Rules, err == nil
}

// exactRulesID is a private property. RU has a name that other programs know, and
// this has KataGo's object for the rules that no name says exactly.
const exactRulesID = "XR"

func (n *Node) setRules(rules game.Rules) {
	name := ruleset.Name(rules)
	n.Set("RU", name)
	if named, _ := ParseRules(name); named != rules && rules.CaptureGoal == 0 {
		n.Set(exactRulesID, ruleset.JSON(rules))
	}
}

// checkRules tells of rules that Info can give only in part.
func (r *Record) checkRules() {
	if p := r.stated("RU"); p != nil {
		if asked, _ := ruleset.Parse(oneLine(p.raw)); len(asked.Unsupported) > 0 {
			r.Repairs.add("rules_in_part", "rules", ruleset.Name(asked.Rules), "without", strings.Join(asked.Unsupported, "; "))
		}
	}
}

// readRules ignores exact rules that an edit of the name has left behind.
func readRules(name, exact string) game.Rules {
	if exact != "" {
		if rules, ok := ParseRules(exact); ok && ruleset.Name(rules) == name {
			return rules
		}
	}
	rules, _ := ParseRules(name)
	return rules
}
