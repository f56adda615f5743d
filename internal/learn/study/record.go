package study

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// RecordOf returns what a list is searched by.
func RecordOf(info sgf.Info) *saved.Record {
	short := func(text string) string { return strings.TrimSpace(fmt.Sprintf("%.*s", maxTitleLength, text)) }
	return &saved.Record{
		Black: short(info.Black), White: short(info.White), Event: short(info.Event),
		Date: dateOf(info.Date), Result: resultOf(info.Result),
	}
}

// Servers also write 2020/3/5, 20200305 and 2020年3月5日.
var datePattern = regexp.MustCompile(`^\D*(\d{4})(?:(\d\d)(\d\d)|[-/.年년] ?(\d\d?)(?:[-/.月월] ?(\d\d?))?)?`)

// dateOf returns as much of the first date in a text as is valid.
func dateOf(text string) string {
	parts := datePattern.FindStringSubmatch(text)
	if parts == nil || parts[1] < "1000" {
		return ""
	}
	date := fmt.Sprintf("%s-%02s-%02s", parts[1], parts[2]+parts[4], parts[3]+parts[5])
	for _, layout := range []string{time.DateOnly, "2006-01"} {
		if _, err := time.Parse(layout, date[:len(layout)]); err == nil {
			return date[:len(layout)]
		}
	}
	return parts[1]
}

// resultOf reads SGF's RE. A win whose manner is not told is by score, with no margin.
func resultOf(text string) *game.Result {
	text = strings.ToUpper(strings.TrimSpace(text))
	if text == "0" || text == "DRAW" || text == "JIGO" {
		return &game.Result{Reason: game.ByScore}
	}
	side, how, _ := strings.Cut(text, "+")
	winner, ok := map[string]board.Color{"B": board.Black, "W": board.White}[side]
	if !ok {
		return nil
	}
	result := &game.Result{Winner: winner, Reason: game.ByScore}
	for initial, reason := range map[string]game.Reason{"R": game.ByResignation, "T": game.ByTime, "F": game.ByForfeit} {
		if strings.HasPrefix(how, initial) {
			result.Reason = reason
		}
	}
	if margin, err := strconv.ParseFloat(how, 64); err == nil && margin > 0 && margin < 1e6 {
		result.Margin = margin
	}
	return result
}
