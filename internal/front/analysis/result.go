package analysis

import (
	"tengen/board"
	"tengen/internal/engine/search"
)

// A result is one line about a position. Lists of points go row by row from the
// top left, and the policy has the pass last.
type result struct {
	ID             string     `json:"id"`
	TurnNumber     int        `json:"turnNumber"`
	IsDuringSearch bool       `json:"isDuringSearch"`
	NoResults      bool       `json:"noResults,omitempty"`
	RootInfo       *rootInfo  `json:"rootInfo,omitempty"`
	MoveInfos      []moveInfo `json:"moveInfos,omitzero"`
	Ownership      []float32  `json:"ownership,omitempty"`
	Policy         []float32  `json:"policy,omitempty"`
	HumanPolicy    []float32  `json:"humanPolicy,omitempty"`
}

type value struct {
	Visits        int     `json:"visits"`
	Winrate       float32 `json:"winrate"`
	ScoreLead     float32 `json:"scoreLead"`
	ScoreSelfplay float32 `json:"scoreSelfplay"`
	ScoreStdev    float32 `json:"scoreStdev"`
	Utility       float32 `json:"utility"`
}

type rootInfo struct {
	CurrentPlayer string `json:"currentPlayer"`
	value
}

type moveInfo struct {
	Move  string `json:"move"`
	Order int    `json:"order"`
	value
	EdgeVisits   int       `json:"edgeVisits"`
	ScoreMean    float32   `json:"scoreMean"` // an older name of ScoreLead
	Prior        float32   `json:"prior"`
	LCB          float32   `json:"lcb"`
	UtilityLCB   float32   `json:"utilityLcb"`
	IsSymmetryOf string    `json:"isSymmetryOf,omitempty"`
	PV           []string  `json:"pv"`
	Ownership    []float32 `json:"ownership,omitempty"`
}

func (j *job) result(snapshot search.Snapshot, duringSearch bool) result {
	r := result{ID: j.id, TurnNumber: j.turn, IsDuringSearch: duringSearch, NoResults: snapshot.Visits == 0}
	if r.NoResults {
		return r
	}
	side, mover := viewpoint(1), "B"
	if snapshot.Mover == board.White {
		mover = "W"
	}
	if view := j.settings.View; view == ForBlack && mover == "W" || view == ForWhite && mover == "B" {
		side = -1
	}
	r.RootInfo = &rootInfo{mover, side.value(snapshot.Value)}
	r.Ownership, r.Policy, r.MoveInfos = side.ownership(snapshot.Ownership), snapshot.Policy, []moveInfo{}
	r.HumanPolicy = j.humanPolicy
	b := &j.setup.Board
	for order, c := range snapshot.Candidates {
		info := moveInfo{
			Move: b.Vertex(c.Point), Order: order, value: side.value(c.Value), EdgeVisits: c.Visits,
			ScoreMean: side.signed(c.Lead), Prior: float32(c.Prior), Ownership: side.ownership(c.Ownership),
			LCB: side.probability(c.LCB), UtilityLCB: side.signed(c.UtilityLCB),
		}
		if c.MirrorOf != board.Pass {
			info.IsSymmetryOf = b.Vertex(c.MirrorOf)
		}
		for _, p := range c.PV[:min(len(c.PV), j.pvLength+1)] {
			info.PV = append(info.PV, b.Vertex(p))
		}
		r.MoveInfos = append(r.MoveInfos, info)
	}
	return r
}

// A viewpoint is 1 to report for the mover, as the search does, and -1 for the opponent.
type viewpoint float32

func (v viewpoint) signed(x float64) float32      { return float32(v) * float32(x) }
func (v viewpoint) probability(p float64) float32 { return 0.5 + v.signed(p-0.5) }

func (v viewpoint) value(x search.Value) value {
	return value{
		Visits: x.Visits, Winrate: v.probability(x.Winrate), ScoreLead: v.signed(x.Lead),
		ScoreSelfplay: v.signed(x.Score), ScoreStdev: float32(x.ScoreDeviation), Utility: v.signed(x.Utility),
	}
}

func (v viewpoint) ownership(owners []float32) []float32 {
	turned := make([]float32, len(owners))
	for i, owner := range owners {
		turned[i] = float32(v) * owner
	}
	return turned
}
