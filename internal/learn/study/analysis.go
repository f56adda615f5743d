package study

import (
	"context"
	"math"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
)

// Live analysis ends by itself, so that a forgotten tab neither heats a laptop
// nor starves the reviews, which are less urgent.
const (
	analysisVisits = 10_000
	analysisTime   = time.Minute
	reportEvery    = 250 * time.Millisecond
	maxCandidates  = 6
	maxLineLength  = 12
)

// Analysis is what the engine thinks so far. Leads and win rates are Black's.
type Analysis struct {
	Outlook
	// Ownership is by point, row by row: +1 is Black's, -1 White's.
	Ownership  []float64   `json:"ownership"`
	Candidates []Candidate `json:"candidates"`
	// Done is set on the last report.
	Done bool `json:"done"`
}

// Outlook is the value of a position.
type Outlook struct {
	Visits  int     `json:"visits"`
	Lead    float64 `json:"lead"`
	Winrate float64 `json:"winrate"`
}

// Candidate is a move with the outlook after it, and the expected line from it on.
type Candidate struct {
	Point board.Point `json:"point"`
	Outlook
	Line []board.Point `json:"line"`
}

// Analyze searches g, and calls report several times a second, on the caller's goroutine, until it is done or ctx ends.
func Analyze(ctx context.Context, e *engine.Engine, owner string, g *game.Game, report func(Analysis)) error {
	last, err := e.Search(ctx, engine.Ticket{Owner: owner, Priority: engine.Analysis}, engine.Request{
		Game: g, Visits: analysisVisits, Time: analysisTime, Detail: search.Detail{Ownership: true},
		Every: reportEvery,
		Progress: func(s search.Snapshot) {
			if s.Visits > 0 {
				report(newAnalysis(s, false))
			}
		},
	})
	if err == nil {
		report(newAnalysis(last, true))
	}
	return err
}

func newAnalysis(s search.Snapshot, done bool) Analysis {
	sign := 1.0
	if s.Mover == board.White {
		sign = -1
	}
	outlook := func(v search.Value) Outlook {
		return Outlook{v.Visits, round(sign * v.Lead), round(0.5 + sign*(v.Winrate-0.5))}
	}
	a := Analysis{Outlook: outlook(s.Value), Ownership: []float64{}, Candidates: []Candidate{}, Done: done}
	for _, owned := range s.Ownership {
		a.Ownership = append(a.Ownership, round(sign*float64(owned)))
	}
	for _, c := range s.Candidates[:min(len(s.Candidates), maxCandidates)] {
		a.Candidates = append(a.Candidates, Candidate{c.Point, outlook(c.Value), c.PV[:min(len(c.PV), maxLineLength)]})
	}
	return a
}

// round keeps two decimals, and so the reports short.
func round(x float64) float64 { return math.Round(x*100) / 100 }
