package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"tengen/board"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/coach"
	"tengen/tools/internal/katago"
)

const (
	kataGoVisits = 100
	// leastPart is how much of a loss KataGo must find.
	leastPart = 0.4
	// leastMove is the change in ownership, out of 2, that counts as one.
	leastMove = 0.2
	// settled is the ownership from which points are one side's.
	settled = 0.4
)

// confirm has KataGo look at the position after the played move and after the better one, for each cause.
func (c *commandLine) confirm(ctx context.Context, mistakes []*mistake) error {
	peer := &katago.Engine{Program: c.KataGo, Model: c.Model}
	defer peer.Close()
	for _, m := range mistakes {
		if m.Cause == nil {
			continue
		}
		after, err := c.compare(ctx, peer, m)
		if err != nil {
			return err
		}
		m.asked, m.doubt = true, cmp.Or(m.doubtOfLoss(after[0], after[1]), m.doubtOfPoints(m.Cause.Code, m.Cause.Points, after[0], after[1]))
		if also := m.Cause.Also; also != nil {
			m.doubt = cmp.Or(m.doubt, m.doubtOfPoints(also.Code, also.Points, after[0], after[1]))
		}
	}
	return nil
}

// compare returns KataGo's view after the move played, and after the better one.
func (c *commandLine) compare(ctx context.Context, peer *katago.Engine, m *mistake) ([]katago.Analysis, error) {
	played, better := m.game.Clone(), m.game.Clone()
	if err := errors.Join(played.Force(board.Move{Color: m.Color, Point: m.Point}), better.Force(board.Move{Color: m.Color, Point: m.Better})); err != nil {
		return nil, err
	}
	key := fmt.Sprint(filepath.Base(c.Model), katago.Query(played, kataGoVisits), m.Better)
	return cached(c.Dir, "katago", key, func() ([]katago.Analysis, error) { return peer.Analyse(ctx, kataGoVisits, played, better) })
}

// doubtOfLoss returns "" if KataGo finds enough of the loss.
func (m *mistake) doubtOfLoss(played, better katago.Analysis) string {
	if loss := m.Color.Sign() * (better.RootInfo.ScoreLead - played.RootInfo.ScoreLead); loss < leastPart*m.Loss {
		return fmt.Sprintf("it finds %.1f of %.1f points", loss, m.Loss)
	}
	return ""
}

// doubtOfPoints returns "" if their ownership is as the sentence of that code says.
func (m *mistake) doubtOfPoints(code string, points board.Set, played, better katago.Analysis) string {
	if points.IsZero() {
		return ""
	}
	b := m.game.Board()
	if code == cause.MissedBlock || code == cause.MissedExtension { // it is the ground in front of them that is lost
		points = tactics.Touching(b, points).Intersect(b.Stones(board.Empty))
	}
	was, is := coach.Share(b, better.Ownership, points, m.Color), coach.Share(b, played.Ownership, points, m.Color)
	holds := was-is >= leastMove
	switch code {
	case cause.FilledTerritory, cause.AddedToLiving, cause.CapturedDead: // the mover's even without the move
		holds = was >= settled
	case cause.RanLadder, cause.SelfAtari, cause.ChasedLadder, cause.AddedToDead, cause.DoomedStone, cause.HelpedOpponent: // the opponent's in spite of it
		holds = is <= -settled
	case cause.SavedSmall, cause.CapturedSmall: // won by it
		holds = is-was >= leastMove
	case cause.WrongAtari, cause.EmptyTriangle, cause.CuttingPoint, cause.MissedCuttingPoint, cause.MissedAtari, cause.WrongSide: // nothing is said of their fate
		holds = true
	}
	if holds {
		return ""
	}
	return fmt.Sprintf("the marked points are %+.2f with the better move and %+.2f with the played", was, is)
}
