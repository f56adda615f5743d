package analysis

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
	"tengen/internal/protocol"
	"tengen/internal/ruleset"
)

const maxMoves = 10_000

// A query is a game, the turns of it to analyse, and how. It never changes once read.
type query struct {
	id         string
	setup      game.Setup
	moves      []board.Move
	turns      []int
	priorities []int64 // of each turn

	settings     Settings
	restrictions []search.Restriction
	detail       search.Detail
	reportEvery  time.Duration
	pvLength     int
}

// kataGoFields ask for tuning or statistics that are not here.
var kataGoFields = []string{
	"rootPolicyTemperature", "rootFpuReductionMax", "firstReportDuringSearchAfter",
	"includeOwnershipStdev", "includeMovesOwnershipStdev", "includePVVisits", "includeNoResultValue",
}

func parseQuery(id string, fields map[string]json.RawMessage, settings Settings) (*query, []problem, *problem) {
	q := &query{id: id, settings: settings, pvLength: 15}
	r := &reader{fields: fields}
	var width, height int
	r.require("boardXSize", &width)
	r.require("boardYSize", &height)
	for _, side := range []struct {
		field string
		lines int
	}{{"boardXSize", width}, {"boardYSize", height}} {
		if side.lines < 2 || side.lines > board.MaxSize {
			r.reject(side.field, fmt.Sprintf("A board has 2 to %d lines each way, not %d", board.MaxSize, side.lines))
		}
	}
	if r.fault != nil {
		return nil, nil, r.fault
	}
	q.setup.Board, _ = board.New(width, height) // checked above
	q.setup.Rules = readRules(r)
	q.readGame(r)
	q.readTurns(r)
	q.readSettings(r)
	q.readSearch(r)
	warnOfTheRest(r)
	return q, r.warnings, r.fault
}

func warnOfTheRest(r *reader) {
	delete(r.fields, "id")
	for _, name := range slices.Sorted(maps.Keys(r.fields)) {
		switch value := string(r.fields[name]); {
		case !slices.Contains(kataGoFields, name):
			r.warnings = append(r.warnings, problem{Field: name, Warning: "Unknown field, which is ignored"})
		case value != "false" && value != "null" && !protocol.IsFixedAt(name, value):
			r.ignore(name, name)
		}
	}
}

func readRules(r *reader) game.Rules {
	var rules ruleset.Asked
	var raw json.RawMessage
	if r.read("rules", &raw) {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw) // an object
		}
		var err error
		if rules, err = protocol.ParseRules(text); err != nil {
			r.reject("rules", "Could not parse rules: "+err.Error())
		}
	}
	var bonus string
	if r.read("whiteHandicapBonus", &bonus) {
		changed, err := ruleset.With(rules.Rules, "whiteHandicapBonus", bonus)
		if err != nil {
			r.reject("whiteHandicapBonus", `Must be "0", "N-1" or "N"`)
		}
		rules.Rules, rules.Unsupported = changed.Rules, append(rules.Unsupported, changed.Unsupported...)
	}
	for _, rule := range rules.Unsupported {
		r.ignore("rules", rule)
	}
	return rules.Rules
}

func (q *query) readGame(r *reader) {
	setup := &q.setup
	setup.Komi = setup.Rules.DefaultKomi(0)
	r.read("komi", &setup.Komi)
	for _, stone := range q.readMoves(r, "initialStones", false) {
		setup.Board.Set(stone.Point, stone.Color)
	}
	q.moves = q.readMoves(r, "moves", true)

	var first string
	switch {
	case r.read("initialPlayer", &first):
		setup.First = readColor(r, "initialPlayer", first)
	case len(q.moves) > 0:
		setup.First = q.moves[0].Color
	}

	_, err := q.gameAfter(len(q.moves))
	if illegal, ok := errors.AsType[*protocol.IllegalMove](err); ok {
		// KaTrain looks for the first two words.
		r.reject("moves", fmt.Sprintf("Illegal move %d: %s", illegal.Index, setup.Board.Vertex(q.moves[illegal.Index].Point)))
	} else if err != nil {
		r.reject("komi", err.Error())
	}
}

// gameAfter returns the game after so many moves.
func (q *query) gameAfter(turn int) (*game.Game, error) {
	setup := q.setup
	setup.Handicap = protocol.Handicap(&setup.Board, q.moves[:turn])
	return protocol.Replay(setup, q.moves[:turn])
}

func (q *query) readMoves(r *reader, field string, isPlay bool) []board.Move {
	var pairs [][]string
	if isPlay {
		r.require(field, &pairs)
	} else {
		r.read(field, &pairs)
	}
	if len(pairs) > maxMoves {
		r.reject(field, fmt.Sprintf("Over the limit of %d moves", maxMoves))
		return nil
	}
	var moves []board.Move
	for _, pair := range pairs {
		if len(pair) != 2 {
			r.reject(field, `Must be a list of pairs such as ["B","Q4"]`)
			return nil
		}
		m := board.Move{Color: readColor(r, field, pair[0]), Point: q.readPoint(r, field, pair[1])}
		if m.Point == board.Pass && !isPlay {
			r.reject(field, "A stone needs a point of the board")
		}
		moves = append(moves, m)
	}
	return moves
}

func readColor(r *reader, field, text string) board.Color {
	color, ok := protocol.ParseColor(text)
	if !ok {
		r.reject(field, fmt.Sprintf(`A player is "B" or "W", not %.40q`, text))
	}
	return color
}

// readPoint takes a vertex, or "(x,y)" from the top left.
func (q *query) readPoint(r *reader, field, text string) board.Point {
	b := &q.setup.Board
	if p, err := b.ParseVertex(text); err == nil {
		return p
	}
	var x, y int
	if _, err := fmt.Sscanf(text, "(%d,%d)", &x, &y); err != nil || x < 0 || y < 0 || x >= b.Width() || y >= b.Height() {
		r.reject(field, fmt.Sprintf("Could not parse board location: %.40s", text))
		return board.Pass
	}
	return board.At(x, y)
}

func (q *query) readTurns(r *reader) {
	q.turns = []int{len(q.moves)}
	if r.read("analyzeTurns", &q.turns) && len(q.turns) == 0 {
		r.reject("analyzeTurns", "Must name a turn")
	}
	for _, turn := range q.turns {
		if turn < 0 || turn > len(q.moves) {
			r.reject("analyzeTurns", fmt.Sprintf("Invalid turn number: %d", turn))
		}
	}
	var priority int64
	r.read("priority", &priority)
	q.priorities = slices.Repeat([]int64{priority}, len(q.turns))
	if r.read("priorities", &q.priorities) && len(q.priorities) != len(q.turns) {
		r.reject("priorities", "Must be as long as analyzeTurns")
	}
}

func (q *query) readSettings(r *reader) {
	var overrides map[string]any
	r.read("overrideSettings", &overrides)
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if err := q.settings.set(name, fmt.Sprint(overrides[name])); errors.Is(err, errIgnored) {
			r.ignore("overrideSettings", fmt.Sprintf("the setting %.60s", name))
		} else if err != nil {
			r.reject("overrideSettings", err.Error())
		}
	}
	for _, name := range []string{"maxVisits", "maxPlayouts"} {
		var limit float64
		if !r.read(name, &limit) {
			continue
		}
		if err := q.settings.set(name, fmt.Sprint(limit)); err != nil {
			r.reject(name, err.Error())
		}
	}
}

func (q *query) readSearch(r *reader) {
	var number float64
	if r.read("reportDuringSearchEvery", &number) {
		q.reportEvery = protocol.Duration(number)
	}
	if r.read("analysisPVLen", &q.pvLength) && q.pvLength < 1 {
		r.reject("analysisPVLen", "Must be 1 or more")
	}
	r.read("includeOwnership", &q.detail.Ownership)
	r.read("includeMovesOwnership", &q.detail.MoveOwnership)
	r.read("includePolicy", &q.detail.Policy)
	q.readRestrictions(r, "avoidMoves", false)
	q.readRestrictions(r, "allowMoves", true)
}

func (q *query) readRestrictions(r *reader, field string, allow bool) {
	var list []struct {
		Player     string
		Moves      []string
		UntilDepth int
	}
	r.read(field, &list)
	for _, item := range list {
		restriction := search.Restriction{Color: readColor(r, field, item.Player), Allow: allow, Depth: item.UntilDepth}
		if item.UntilDepth < 1 {
			r.reject(field, "untilDepth must be 1 or more")
		}
		for _, vertex := range item.Moves {
			restriction.Points = append(restriction.Points, q.readPoint(r, field, vertex))
		}
		q.restrictions = append(q.restrictions, restriction)
	}
}
