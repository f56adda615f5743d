package gtp

import (
	"fmt"
	"strings"
	"testing"

	"tengen/internal/player"
)

func TestSettingOneRule(t *testing.T) {
	converse(t, testConfig(1), `
		kata-set-rule ko simple
		kata-set-rule whiteHandicapBonus N-1
		kata-set-rule friendlyPassOk false
		kata-get-rules → = {"friendlyPassOk":false,"hasButton":false,"ko":"SIMPLE","scoring":"AREA","suicide":false,"tax":"NONE","whiteHandicapBonus":"N-1"}
		kata-set-rule tax SEKI → = warning: not supported, and left out: the tax on seki under area scoring
		kata-set-rule tax SEKI
		kata-set-rule tax ALL → ? the group tax of stone scoring is not supported
		kata-set-rule hasButton true → ? the button is not supported
		kata-set-rule suicide perhaps → ? suicide is true or false…
		kata-set-rule colours 3 → ? a rule is ko, scoring…
		kata-set-rule ko → ? syntax error…
		kata-set-rules chinese
		printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[19]RU[Chinese]XR[…
		printsgf copy.sgf
		kata-set-rules japanese
		loadsgf copy.sgf
		kata-get-rules → = {"friendlyPassOk":true,"hasButton":false,"ko":"SIMPLE","scoring":"AREA",…
		kata-set-rule scoring TERRITORY → = warning: not supported, and left out: a handicap bonus under territory scoring
		kata-set-rule tax SEKI
		printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[19]RU[Japanese]KM[7.5])`)
}

func TestHandicapStonesSentAsMoves(t *testing.T) {
	const head = "printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[9]RU[Chinese]KM[7.5]"
	converse(t, testConfig(1), `
		boardsize 9
		play b C3
		play b G7
		play b C7
		`+head+`HA[3]PL[B];B[cg];B[gc];B[cc])
		undo
		komi 7.5
		`+head+`HA[2]PL[B];B[cg];B[gc])
		undo
		`+head+`;B[cg])
		set_position b C3 b G7
		play b C7
		`+head+`AB[gc][cg];B[cc])`)
}

// In this position Black has taken a ko at C2, and White takes it back at once.
const koTakenBack = `
	boardsize 5
	set_position b B3 b A2 b B1 w C3 w B2 w D2 w C1
	play b C2
	play w B2`

func TestLenientPlayKeepsTheHistory(t *testing.T) {
	config := testConfig(1)
	converse(t, config, koTakenBack+" → ? illegal move")
	config.Lenient = true
	converse(t, config, koTakenBack+`
		play b B2 → ? illegal move
		komi 2
		showboard → = |   A B C D E| 5 . . . . .| 4 . . . . .| 3 . X O . .| 2 X O . O .| 1 . X O . .|To move: black. Captured by Black (X): 1, by White (O): 1.
		undo
		undo
		undo → ? cannot undo`)
}

func TestGenmoveObeysTheRulesAfterALenientPlay(t *testing.T) {
	for level := 1; level <= player.MaxLevel; level++ {
		config := testConfig(level)
		config.Lenient = true
		got := replies(t, config, fmt.Sprint(koTakenBack, "\nlz-genmove_analyze b allow b C2 1"))
		if reply := got[len(got)-1]; !strings.HasSuffix(reply, "play pass") {
			t.Errorf("level %d, offered only the ko, answers %q", level, reply)
		}
	}
}
