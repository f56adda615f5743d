package gtp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tengen/internal/protocol"
	"tengen/internal/ruleset"
)

func (s *session) getRules(context.Context, *arguments) (string, error) {
	return ruleset.JSON(s.rules), nil
}

func (s *session) setRules(_ context.Context, args *arguments) (string, error) {
	return s.adopt(protocol.ParseRules(args.rest()))
}

func (s *session) setRule(_ context.Context, args *arguments) (string, error) {
	key, value := args.word(), args.word()
	if err := args.done(); err != nil {
		return "", err
	}
	return s.adopt(ruleset.With(s.rules, key, value))
}

func (s *session) kgsRules(ctx context.Context, args *arguments) (string, error) {
	if len(args.words) == 1 && strings.EqualFold(args.words[0], "chinese") {
		args.words[0] = "chinese-kgs"
	}
	return s.setRules(ctx, args)
}

// adopt plays on under other rules. It refuses those that would make every count
// wrong, and warns of lesser differences.
func (s *session) adopt(asked ruleset.Asked, err error) (string, error) {
	if err != nil {
		return "", err
	}
	for _, rule := range []string{ruleset.GroupTax, ruleset.Button} {
		if slices.Contains(asked.Unsupported, rule) {
			return "", fmt.Errorf("%s is not supported", rule)
		}
	}
	s.rules = asked.Rules
	return s.warnOfRules(asked.Unsupported), s.restart()
}

func (s *session) warnOfRules(unsupported []string) string {
	if len(unsupported) == 0 {
		return ""
	}
	return s.warning("not supported, and left out: " + strings.Join(unsupported, "; "))
}

// warning returns the reply of a command that was carried out only in part, or
// nothing if it has been given before. Bridges give up at an error, and Lizzie
// reads standard error as replies, so neither would do.
func (s *session) warning(text string) string {
	if !s.notices.First(text) {
		return ""
	}
	return "warning: " + text
}
