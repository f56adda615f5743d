package gtp

import (
	"context"
	"strconv"
	"strings"
)

type command struct {
	name, usage string
	run         func(*session, context.Context, *arguments) (string, error)
}

// commands lists what the session can do. Clients choose by this list, so Atari Go
// leaves out what needs the network.
func (s *session) commands() []command {
	list := []command{
		{"protocol_version", "", (*session).protocolVersion},
		{"name", "", (*session).name},
		{"version", "", (*session).version},
		{"known_command", "NAME", (*session).knownCommand},
		{"list_commands", "", (*session).listCommands},
		{"quit", "", (*session).quit},

		{"boardsize", "SIZE [HEIGHT]", (*session).boardSize},
		{"rectangular_boardsize", "WIDTH HEIGHT", (*session).boardSize},
		{"clear_board", "", (*session).clearBoard},
		{"komi", "POINTS", (*session).setKomi},
		{"get_komi", "", (*session).getKomi},
		{"fixed_handicap", "STONES", (*session).fixedHandicap},
		{"place_free_handicap", "STONES", (*session).placeFreeHandicap},
		{"set_free_handicap", "VERTEX...", (*session).setFreeHandicap},
		{"set_position", "[COLOR VERTEX]...", (*session).setPosition},
		{"loadsgf", "FILE [MOVE]", (*session).loadSGF},
		{"printsgf", "[FILE]", (*session).printSGF},
		{"showboard", "", (*session).showBoard},

		{"play", "COLOR VERTEX", (*session).play},
		{"undo", "", (*session).undo},
		{"genmove", "COLOR", (*session).genMove},
		{"reg_genmove", "COLOR", (*session).regGenMove},
		{"final_score", "", (*session).finalScore},
		{"final_status_list", "alive|dead|seki", (*session).finalStatusList},
		{"clear_cache", "", (*session).clearCache},
		{"gogui-interrupt", "", (*session).acknowledge},
		{"kgs-game_over", "", (*session).acknowledge},

		{"time_settings", "MAIN PERIOD STONES", (*session).timeSettings},
		{"time_left", "COLOR SECONDS STONES", (*session).timeLeft},
		{"kgs-time_settings", "SYSTEM NUMBER...", (*session).namedTimeSettings},
		{"kata-time_settings", "SYSTEM NUMBER...", (*session).namedTimeSettings},
		{"kata-list_time_settings", "", (*session).listTimeSettings},
	}
	if s.isAtariGo() {
		return list
	}
	const options = "[COLOR] [INTERVAL] [OPTION VALUE]..."
	return append(list, []command{
		{"kgs-genmove_cleanup", "COLOR", (*session).genMoveCleanup},
		{"kgs-rules", "NAME", (*session).kgsRules},
		{"kata-set-rules", "NAME|JSON", (*session).setRules},
		{"kata-get-rules", "", (*session).getRules},
		{"kata-set-rule", "RULE VALUE", (*session).setRule},
		{"kata-list-params", "", (*session).listParams},
		{"kata-get-param", "NAME", (*session).getParam},
		{"kata-get-params", "", (*session).getParams},
		{"kata-set-param", "NAME VALUE", (*session).setOneParam},
		{"kata-set-params", "JSON", (*session).setParams},
		{"kata-get-models", "", (*session).getModels},
		{"kata-raw-nn", "0..7|all [OPTIMISM]", (*session).rawNetwork},
		{"lz-analyze", options, (*session).leelaAnalyze},
		{"kata-analyze", options, (*session).kataAnalyze},
		{"lz-genmove_analyze", options, (*session).leelaGenMoveAnalyze},
		{"kata-genmove_analyze", options, (*session).kataGenMoveAnalyze},
		{"stop", "", (*session).acknowledge},
	}...)
}

func (s *session) find(name string) (command, bool) {
	for _, c := range s.commands() {
		if strings.EqualFold(c.name, name) {
			return c, true
		}
	}
	return command{}, false
}

func (s *session) protocolVersion(context.Context, *arguments) (string, error) { return "2", nil }
func (s *session) name(context.Context, *arguments) (string, error)            { return s.Name, nil }
func (s *session) version(context.Context, *arguments) (string, error)         { return s.Version, nil }

// acknowledge serves the commands that only need to be known, or to arrive.
func (s *session) acknowledge(context.Context, *arguments) (string, error) { return "", nil }

func (s *session) knownCommand(_ context.Context, args *arguments) (string, error) {
	_, known := s.find(args.word())
	return strconv.FormatBool(known), args.done()
}

func (s *session) listCommands(context.Context, *arguments) (string, error) {
	var names []string
	for _, c := range s.commands() {
		names = append(names, c.name)
	}
	return strings.Join(names, "\n"), nil
}

func (s *session) quit(context.Context, *arguments) (string, error) {
	s.quitting = true
	return "", nil
}
