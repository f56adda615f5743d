package main

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/learn/lesson"
)

// effort is the visits of a search, for each engine.
type effort [2]int

var (
	glance    = effort{lesson.Tengen: 12, lesson.KataGo: 2}
	closeLook = effort{lesson.Tengen: 128, lesson.KataGo: 64}
)

const (
	// fewLines is the most lines that all get a close look.
	fewLines = 6
	// blunder is the loss, to both engines at a glance, from which a move needs no closer look.
	blunder = 6.0
	// keptReply is the most moves of a reply that are stored.
	keptReply = 5
)

// An opinion is one engine's on a position, from Black's side.
type opinion struct {
	lead      float64
	ownership []float32
	line      []string
}

type judge interface {
	look(ctx context.Context, g *game.Game, visits int) (opinion, error)
}

// A panel holds the judges, in the order of the findings.
type panel [2]judge

// complete adds to a step's findings what they lack, and drops what it no longer asks.
func (p panel) complete(ctx context.Context, s *lesson.Step, f lesson.Findings) (_ lesson.Findings, err error) {
	if f.Position == "" {
		f.Position = s.Fingerprint()
		if f.Komi, err = p.evenKomi(ctx, s); err != nil {
			return f, err
		}
	}
	if s.Input() == lesson.Choose {
		err = p.survey(ctx, s, &f)
	} else {
		err = p.compare(ctx, s, &f)
	}
	return f, err
}

// evenKomi looks twice, since a large lead is misjudged until the komi is near it.
func (p panel) evenKomi(ctx context.Context, s *lesson.Step) (komi float64, err error) {
	komi = s.Start().Komi()
	for range 2 {
		g, err := position(s, komi, "")
		if err != nil {
			return 0, err
		}
		seen, err := p[lesson.Tengen].look(ctx, g, glance[lesson.Tengen])
		if err != nil {
			return 0, err
		}
		komi = math.Floor(komi+seen.lead) + 0.5
	}
	return komi, nil
}

func (p panel) survey(ctx context.Context, s *lesson.Step, f *lesson.Findings) error {
	if f.Owners != nil {
		return nil
	}
	opinions, err := p.look(ctx, s, f.Komi, "", closeLook)
	for _, o := range opinions {
		f.Lead, f.Owners = append(f.Lead, o.lead), append(f.Owners, lesson.OwnerDigits(o.ownership))
	}
	return err
}

func (p panel) compare(ctx context.Context, s *lesson.Step, f *lesson.Findings) error {
	if f.Favourite == "" {
		g, err := position(s, f.Komi, "")
		if err != nil {
			return err
		}
		seen, err := p[lesson.Tengen].look(ctx, g, closeLook[lesson.Tengen])
		if err != nil {
			return err
		}
		f.Favourite, f.After = seen.line[0], map[string]lesson.Outlook{}
	}
	lines := append(s.Lines(), f.Favourite)
	maps.DeleteFunc(f.After, func(line string, _ lesson.Outlook) bool { return !slices.Contains(lines, line) })
	for _, line := range lines {
		if _, seen := f.After[line]; !seen && len(lines) > fewLines {
			if err := p.judgeLine(ctx, s, f, line, glance); err != nil {
				return err
			}
		}
	}
	for _, line := range lines {
		outlook, seen := f.After[line]
		if !seen || !outlook.Close && min(f.Loss(line, lesson.Tengen), f.Loss(line, lesson.KataGo)) < blunder {
			if err := p.judgeLine(ctx, s, f, line, closeLook); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p panel) judgeLine(ctx context.Context, s *lesson.Step, f *lesson.Findings, line string, visits effort) error {
	opinions, err := p.look(ctx, s, f.Komi, line, visits)
	if err != nil {
		return err
	}
	ours, theirs := opinions[lesson.Tengen], opinions[lesson.KataGo]
	kept := keptReply
	if visits == glance {
		kept = 1 // the rest of so short a search is a guess
	}
	f.After[line] = lesson.Outlook{Lead: [2]float64{ours.lead, theirs.lead}, Close: visits == closeLook, Reply: ours.line[:min(len(ours.line), kept)]}
	return nil
}

// look returns each engine's opinion after a line, with its lead rounded as it is stored.
func (p panel) look(ctx context.Context, s *lesson.Step, komi float64, line string, visits effort) (opinions [2]opinion, err error) {
	g, err := position(s, komi, line)
	for i := 0; err == nil && i < len(p); i++ {
		opinions[i], err = p[i].look(ctx, g, visits[i])
		opinions[i].lead = lesson.Tenths(opinions[i].lead)
	}
	return opinions, err
}

// position returns the step's game at another komi, after a line.
func position(s *lesson.Step, komi float64, line string) (*game.Game, error) {
	setup := s.Start().Setup()
	setup.Komi = komi
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	return g, lesson.PlayVertices(g, slices.Concat(s.History, strings.Fields(line))...)
}

type tengen struct{ *engine.Engine }

func (t tengen) look(ctx context.Context, g *game.Game, visits int) (opinion, error) {
	found, err := t.Search(ctx, engine.Ticket{}, engine.Request{Game: g, Visits: visits, Threads: 1, Detail: search.Detail{Ownership: true}})
	if err != nil {
		return opinion{}, err
	}
	sign := g.ToMove().Sign()
	o := opinion{lead: sign * found.Lead}
	for _, share := range found.Ownership {
		o.ownership = append(o.ownership, float32(sign)*share)
	}
	for _, p := range found.Candidates[0].PV {
		o.line = append(o.line, g.Board().Vertex(p))
	}
	return o, nil
}
