package app

import (
	"context"
	"errors"
	"time"

	"tengen/internal/engine/human"
	"tengen/internal/learn/puzzle"
	"tengen/internal/play/rating"
)

// RankView is where a player stands, on the scale of the online servers whose games the model of human play was fitted on.
type RankView struct {
	// Estimate is null until a game counts or a rank is stated.
	Estimate *rating.Estimate `json:"estimate"`
	// Games counts those that it rests on.
	Games int `json:"games"`
	// Waiting counts the games that are still to be judged. Following today does that.
	Waiting int `json:"waiting"`
	// Placement is how many games of a placement are left.
	Placement int `json:"placement"`
	// Even has the even game on 9×9, 13×13 and 19×19, once there is an estimate or a placement.
	Even []rating.Pairing `json:"even"`
}

// career is all that an owner's rank is derived from.
type career struct {
	games  []playedGame
	stated *rating.Statement
}

func (a *App) career(ctx context.Context, owner string) (career, error) {
	games, gamesErr := a.playedGames(ctx, owner)
	stated, err := a.statement(ctx, owner)
	return career{games, stated}, errors.Join(gamesErr, err)
}

func (c career) view() RankView {
	view, rated := RankView{Even: []rating.Pairing{}}, ratedGames(c.games)
	for _, g := range c.games {
		if g.awaitsJudgement() {
			view.Waiting++
		}
	}
	for _, g := range rated {
		if c.stated.Precedes(g) {
			view.Games++
		}
	}
	history := rating.History(rated, c.stated)
	if len(history) == 0 {
		return view
	}
	now := history[len(history)-1].Until(time.Now())
	if c.stated.IsPlacement() {
		view.Placement = max(rating.PlacementGames-view.Games, 0)
	}
	if view.Placement < rating.PlacementGames {
		view.Estimate = new(now.Estimate())
	}
	for _, size := range []int{9, 13, 19} {
		view.Even = append(view.Even, rating.Even(now.Rank(), size))
	}
	return view
}

// Experience is someone's word that they already play.
type Experience struct {
	// Rank is from 30k to 9d. Without one, the next three games that count are a placement.
	Rank human.Rank `json:"rank,omitempty"`
}

// StateRank starts the owner's rank afresh, and takes them past the first lessons and the easiest puzzles.
func (a *App) StateRank(ctx context.Context, owner string, said Experience) (TodayView, error) {
	stated := rating.Statement{At: time.Now().UnixMicro(), Rank: said.Rank}
	if err := a.store.PutDocument(ctx, owner, statedRank, "", stated); err != nil {
		return TodayView{}, err
	}
	// They may say so because the first puzzles were too easy.
	raise := func(own *puzzle.Progress) { own.Rating = max(own.Rating, firstPuzzleRating(&stated)) }
	if _, err := a.updateProgress(ctx, owner, raise); err != nil {
		return TodayView{}, err
	}
	return a.Today(ctx, owner)
}

func firstPuzzleRating(stated *rating.Statement) int {
	return puzzle.FirstRating(stated.Belief().Estimate().Rank)
}

// statement is nil if the owner has made none.
func (a *App) statement(ctx context.Context, owner string) (stated *rating.Statement, err error) {
	err = a.document(ctx, owner, statedRank, "", &stated)
	return stated, err
}

// transferStatement leaves the receiver with the later of the two.
func (a *App) transferStatement(ctx context.Context, from, to string) error {
	brought, broughtErr := a.statement(ctx, from)
	own, err := a.statement(ctx, to)
	if err := errors.Join(broughtErr, err); err != nil || !brought.Supersedes(own) {
		return err
	}
	return a.store.PutDocument(ctx, to, statedRank, "", brought)
}
