package arena

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
)

func TestTellingPositionsCouldAriseAndHaveAnAnswer(t *testing.T) {
	for _, position := range tellingPositions {
		b := board.MustParse(position.diagram)
		if ahead := b.Stones(board.Black).Len() - b.Stones(board.White).Len(); board.Black+board.Color(ahead) != position.color {
			t.Errorf("%s: it is not %s's turn", position.title, position.color)
		}
		if captures(b, position.color).IsZero() && safeMoves(b, position.color).IsZero() {
			t.Errorf("%s: every move loses", position.title)
		}
	}
}

func ourBots(t *testing.T) map[string]Entrant {
	t.Helper()
	python, err := pybot.FindPython(t.Context())
	if errors.Is(err, pybot.ErrNoPython) {
		t.Skip(err)
	}
	bots, _, err := pybot.NewClass("../../../bots").ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	entrants := map[string]Entrant{}
	for _, bot := range bots {
		// A shallow search keeps the test quick, and the same on every machine.
		bot.Source = []byte(strings.NewReplacer("MAX_DEPTH = 3", "MAX_DEPTH = 1", "SECONDS = 0.6", "SECONDS = 60").Replace(string(bot.Source)))
		entrants[bot.Name] = Bot(python, bot, pybot.Options{MoveTime: time.Minute})
	}
	return entrants
}

func TestOurBotsPassTheCheck(t *testing.T) {
	bots := ourBots(t)
	for name, wantBlunders := range map[string]int{"place_stone": 0, "greedy": 0, "starter": 5} {
		trials, blunders := 0, 0
		err := Check(t.Context(), bots[name], 1, func(trial Trial) {
			trials++
			if trial.Blunder != "" {
				blunders++
			}
			if trial.Forfeit != nil {
				t.Errorf("%s, %s: %v", name, trial.Title, trial.Forfeit)
			}
		})
		if err != nil || trials != len(tellingPositions)+2 || blunders != wantBlunders {
			t.Errorf("%s: %d trials, %d blunders, %v", name, trials, blunders, err)
		}
	}
}

func TestBotsAndLevelsMeet(t *testing.T) {
	bots := ourBots(t)
	c := newContest(t, 7, game.AtariGo(1), bots["place_stone"], bots["random_bot"], Level(3, time.Second))
	c.OpeningMoves, c.SelfCaptureLoses = 2, true
	games, _ := run(t, c)
	table := Standings(named("place_stone", "random_bot", "Tengen level 3"), games)
	if last := table[2]; last.Name != "random_bot" || last.Losses != 4 || table[0].Forfeits+table[1].Forfeits+last.Forfeits > 0 {
		t.Errorf("got %+v", table)
	}
}
