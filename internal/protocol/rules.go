package protocol

import (
	"errors"
	"strings"

	"tengen/game"
	"tengen/internal/ruleset"
)

// ParseRules reads rules of Go as KataGo's clients mean them.
func ParseRules(text string) (ruleset.Asked, error) {
	asked, err := ruleset.Parse(text)
	if asked.CaptureGoal > 0 {
		return ruleset.Asked{}, errors.New("unknown rules: Atari Go is played by tengen gtp --rules atari")
	}
	if strings.EqualFold(strings.TrimSpace(text), "chinese") {
		asked.Ko = game.SimpleKo // KataGo's name for them with superko is "chinese-ogs"
	}
	return asked, err
}
