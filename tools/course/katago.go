package main

import (
	"context"

	"tengen/game"
	"tengen/tools/internal/katago"
)

type kataGo struct{ *katago.Engine }

func (k kataGo) look(ctx context.Context, g *game.Game, visits int) (opinion, error) {
	found, err := k.Analyse(ctx, visits, g)
	if err != nil {
		return opinion{}, err
	}
	return opinion{lead: found[0].RootInfo.ScoreLead, ownership: found[0].Ownership}, nil
}
