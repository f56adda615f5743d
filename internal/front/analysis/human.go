package analysis

import (
	"context"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

// A Profile is the people whose moves humanPolicy foresees. The zero value is no one.
type Profile struct{ Black, White human.Rank }

// parseProfile reads rank_15k, or rank_15k_3d for Black and White. KataGo's preaz_
// profiles are read the same way; those of professionals are ignored.
func parseProfile(name string) (Profile, error) {
	if name == "" {
		return Profile{}, nil
	}
	style, ranks, _ := strings.Cut(name, "_")
	black, white, differ := strings.Cut(ranks, "_")
	if !differ {
		white = black
	}
	var p Profile
	if style != "rank" && style != "preaz" || p.Black.UnmarshalText([]byte(black)) != nil || p.White.UnmarshalText([]byte(white)) != nil {
		return Profile{}, errIgnored
	}
	return p, nil
}

// policy is laid out as the search's is, with -1 for an illegal move.
func (p Profile) policy(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game) ([]float32, error) {
	rank := p.Black
	if g.ToMove() == board.White {
		rank = p.White
	}
	if rank == 0 {
		return nil, nil
	}
	out, err := e.Evaluate(ctx, ticket, g, network.Query{Human: true})
	if err != nil {
		return nil, err
	}
	policy := out.Human.Policy(nil, rank)
	for i, chance := range policy {
		if chance == 0 {
			policy[i] = -1
		}
	}
	return policy, nil
}
