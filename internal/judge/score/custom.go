package score

import (
	"regexp"

	"tengen/game"
	"tengen/sgf"
)

// Servers, as they name themselves in a record's place.
var (
	igs = regexp.MustCompile(`(?i)\b(IGS|Pandanet)\b`)
	ogs = regexp.MustCompile(`(?i)\b(OGS|online-go\.com)\b`)
	// These leave the rules out of a record only if they are Japanese.
	japaneseByDefault = regexp.MustCompile(`(?i)\b(IGS|Pandanet|NNGS|KGS|Kiseido)\b`)
)

// ogsNewScorer is the month in which OGS began to find sekis and false eyes by itself.
const ogsNewScorer = "2024-06"

// AssumeRules reports whether the record names no known rules. If so, and its
// server or its komi is one of territory scoring, it gives the record Japanese rules.
func AssumeRules(r *sgf.Record) (assumed bool) {
	info := r.Info()
	if _, known := sgf.ParseRules(r.Root.Get("RU")); known || info.Rules != game.Chinese() {
		return false
	}
	if japaneseByDefault.MatchString(r.Root.Get("PC")) || info.Komi == 5.5 || info.Komi == 6.5 {
		r.Root.Set("RU", "Japanese")
	}
	return true
}

// A Custom is how a server departs from territory scoring. The zero value keeps to the rules.
type Custom struct {
	// Server, if set, counted every surrounded point: eyes in seki and protective points too.
	Server string
}

// CustomOf returns the custom of the server on which a record was played.
func CustomOf(r *sgf.Record) Custom {
	switch place, date := r.Root.Get("PC"), r.Info().Date; {
	case igs.MatchString(place):
		return Custom{Server: "IGS"}
	case ogs.MatchString(place) && date != "" && date < ogsNewScorer:
		return Custom{Server: "OGS"}
	}
	return Custom{}
}
