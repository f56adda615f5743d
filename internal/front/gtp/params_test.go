package gtp

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tengen/internal/player"
)

func TestParameters(t *testing.T) {
	converse(t, testConfig(player.MaxLevel), `
		kata-list-params → = allowResignation analysisWideRootNoise antiMirror…
		kata-get-param maxVisits → = 8
		kata-get-param maxTime → = 1e+20
		kata-get-param usualTime → = 1e+20
		kata-set-param usualTime 0.5
		kata-get-param usualTime → = 0.5
		kata-set-param usualTime -1 → ? usualTime is…
		kata-set-param maxTime 2.5
		kata-get-param maxTime → = 2.5
		kata-set-params {"maxTime": 1e20, "maxVisits": 1125899906842624, "analysisWideRootNoise": "0.04"}
		kata-get-param maxTime → = 1e+20
		kata-get-param maxVisits → = 1125899906842624
		kata-set-params {"allowResignation": true, "maxVisits": 0} → ? maxVisits is a number from 1, not "0"
		kata-get-params → = {"allowResignation":false,"analysisWideRootNoise":0.04,"antiMirror":false,…
		kata-set-param wideRootNoise 6 → ? wideRootNoise is from 0 to 5…
		kata-set-param playoutDoublingAdvantage 0.0
		kata-set-param playoutDoublingAdvantage 1.5 → ? changing playoutDoublingAdvantage is not supported: it stays 0
		kata-get-param playoutDoublingAdvantage → = 0
		kata-set-param numSearchThreads 1
		kata-get-param genmoveAntiMirror → = true
		kata-set-param genmoveAntiMirror false
		kata-get-param genmoveAntiMirror → = false
		kata-set-param luck 1 → ? the parameter "luck" is not supported…
		kata-get-param luck → ? the parameter "luck" is not supported…
		kata-set-params 7 → ? the parameters are not a JSON object…
		kata-get-models → = [{"internalName":…`)
	converse(t, testConfig(2), `
		kata-set-param maxVisits 100 → = warning: level 2 does not search…
		kata-set-param maxVisits 200`)
}

func TestPlayoutsAddToTheTreeUntilItIsCleared(t *testing.T) {
	const think = "kata-genmove_analyze b 10000 rootInfo true"
	var visits []string
	for _, step := range []string{"", "undo\n" + think, "undo\nclear_cache\n" + think, "undo\nkata-set-param maxTime 600\n" + think} {
		// A move is played at once if more input comes, so each is the script's last.
		script := "boardsize 7\nkata-set-params {\"maxVisits\":1e20,\"maxPlayouts\":6}\n"
		if step != "" {
			script += "genmove b\n"
		}
		got := replies(t, testConfig(player.MaxLevel), script+cmp.Or(step, think))
		visits = append(visits, regexp.MustCompile(`rootInfo visits \d+`).FindString(got[len(got)-1]))
	}
	if !slices.Equal(visits, []string{"rootInfo visits 6", "rootInfo visits 12", "rootInfo visits 6", "rootInfo visits 12"}) {
		t.Errorf("got %q", visits)
	}
}

func TestEachGameOfASessionIsNewUnlessItIsSeeded(t *testing.T) {
	const games = 6
	for seed, repeats := range []bool{false, true} {
		config := testConfig(1)
		config.Player.Seed = uint64(seed)
		got := replies(t, config, strings.Repeat("boardsize 7\ngenmove b\ngenmove w\n", games))
		openings := map[string]bool{}
		for game := range slices.Chunk(got, 3) {
			openings[game[1]+game[2]] = true
		}
		if (len(openings) == 1) != repeats {
			t.Errorf("seed %d: the openings were %v", seed, openings)
		}
	}
}
