package app

import (
	"cmp"
	"context"
	"encoding/json"

	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// readStudy lends the owner's study to a function, which must not wait, nor change or keep its record.
func readStudy[T any](ctx context.Context, a *App, owner, id string, read func(*study.Study) (T, error)) (result T, err error) {
	err = a.shelf.Read(ctx, owner, id, func(s *study.Study) (err error) {
		result, err = read(s)
		return err
	})
	return result, err
}

// BeginStudy makes a study of an empty board. The size 0 means 19.
func (a *App) BeginStudy(ctx context.Context, owner string, size int) (study.View, error) {
	g, err := saved.Settings{Size: cmp.Or(size, 19), Komi: game.Chinese().DefaultKomi(0)}.NewGame()
	if err != nil {
		return study.View{}, fault.New(fault.BadSettings, "%v", err)
	}
	return a.shelf.Create(ctx, owner, sgf.FromGame(g, "", "", nil))
}

// StudyGame makes a study of a copy of the owner's game.
func (a *App) StudyGame(ctx context.Context, owner, id string) (study.View, error) {
	state, err := a.ownGame(ctx, owner, id)
	if err != nil {
		return study.View{}, err
	}
	if err := state.AllowHelp(); err != nil { // the study board analyses
		return study.View{}, err
	}
	return a.shelf.Create(ctx, owner, state.Record())
}

// Study returns a study.View as JSON, in bytes that must not be changed: they may be megabytes, so callers share them.
func (a *App) Study(ctx context.Context, owner, id string) (json.RawMessage, error) {
	return readStudy(ctx, a, owner, id, (*study.Study).EncodedView)
}

// EditStudy changes a study at one node. If spliced, the reply's cost does not grow with the study.
func (a *App) EditStudy(ctx context.Context, owner, id string, edit study.Edit, spliced bool) (view EditedView, err error) {
	err = a.shelf.Edit(ctx, owner, id, edit, func(edited study.Edited) { view = newEditedView(edited, spliced) })
	return view, err
}

// NodeName names a node of a study.
type NodeName struct {
	Study  string
	Number int
	// Version, if set, is the one that Number is from, since edits renumber nodes.
	Version *int
}

func (n NodeName) find(in *study.Study) (*sgf.Node, error) {
	if n.Version != nil && *n.Version != in.Version {
		return nil, saved.ErrStale
	}
	return in.Node(n.Number)
}

// Node shows what stands at a node.
func (a *App) Node(ctx context.Context, owner string, name NodeName) (NodeView, error) {
	return readStudy(ctx, a, owner, name.Study, func(s *study.Study) (NodeView, error) {
		node, err := name.find(s)
		if err != nil {
			return NodeView{}, err
		}
		return newNodeView(s.Record, node), nil
	})
}

// gameAt returns a game that stands at a node.
func (a *App) gameAt(ctx context.Context, owner string, name NodeName) (*game.Game, error) {
	return readStudy(ctx, a, owner, name.Study, func(s *study.Study) (*game.Game, error) {
		node, err := name.find(s)
		if err != nil {
			return nil, err
		}
		g, err := s.Record.Game(node)
		if err != nil {
			return nil, fault.New(fault.BadSettings, "%v", err)
		}
		return g, nil
	})
}

// PlayOn begins a game from a node.
func (a *App) PlayOn(ctx context.Context, owner string, name NodeName, seats saved.Seats) (GameView, error) {
	g, err := a.gameAt(ctx, owner, name)
	if err != nil {
		return GameView{}, err
	}
	me, err := a.person(ctx, owner)
	if err != nil {
		return GameView{}, err
	}
	state, err := a.hall.Continue(ctx, me, g, seats)
	if err != nil {
		return GameView{}, err
	}
	return a.gameView(ctx, owner, state)
}
