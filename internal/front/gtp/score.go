package gtp

import (
	"context"
	"errors"
	"math"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/ending"
)

var errCannotScore = errors.New("cannot score")

func (s *session) finalScore(ctx context.Context, _ *arguments) (string, error) {
	if s.isAtariGo() {
		result, over := s.game.Decided()
		if !over {
			return "", errCannotScore
		}
		return result.String(), nil
	}
	g := s.game.WithoutClosingPasses()
	judgement, err := ending.Judge(ctx, s.Engine, engine.Ticket{}, g)
	if err != nil {
		return "", err
	}
	if g.Passes() == 2 || judgement.Unsettled.IsZero() {
		return judgement.Count.Result().String(), nil
	}
	// Counting an unfinished board would give its open areas to no one.
	fraction := math.Mod(s.game.Komi(), 1)
	lead := math.Round(judgement.Lead+fraction) - fraction
	return game.Count{Black: game.Tally{Total: lead}}.Result().String(), nil
}

// finalStatusList gives a line for each chain.
func (s *session) finalStatusList(ctx context.Context, args *arguments) (string, error) {
	status := strings.ToLower(args.word())
	if status != "alive" && status != "dead" && status != "seki" {
		args.reject(status, "a status")
	}
	if err := args.done(); err != nil {
		return "", err
	}
	var marks game.Marks // in Atari Go, what stands is alive
	if !s.isAtariGo() {
		judgement, err := ending.Judge(ctx, s.Engine, engine.Ticket{}, s.game.WithoutClosingPasses())
		if err != nil {
			return "", err
		}
		marks = judgement.Marks
	}
	var lines []string
	b := s.game.Board()
	for stones := range b.Chains() {
		if statusOf(stones.First(), marks) == status {
			lines = append(lines, vertices(b, stones.Points()))
		}
	}
	return strings.Join(lines, "\n"), nil
}

func statusOf(stone board.Point, marks game.Marks) string {
	switch {
	case marks.Dead.Has(stone):
		return "dead"
	case marks.Seki.Has(stone):
		return "seki"
	}
	return "alive"
}
