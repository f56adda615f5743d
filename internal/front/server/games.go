package server

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"tengen/board"
	"tengen/internal/play/table"
)

func (s *Server) gameRoutes() {
	s.route("POST", "games", s.createGame)
	s.route("GET", "games/{id}", s.onGame(s.gameView))
	s.route("GET", "games/{id}/events", s.followGame)
	s.route("POST", "games/{id}/commands", s.command)
	s.route("GET", "games/{id}/positions/{number}", s.onGame(earlierPosition))
	s.route("GET", "games/{id}/estimate", s.onGame(s.estimate))
	s.route("POST", "games/{id}/trial", s.onGame(s.trial))
	s.route("GET", "games/{id}/sgf", s.onGame(downloadGame))
	s.route("GET", "bots", s.listBots)
}

// onGame gives a handler the game that the path names, if the caller may see it.
func (s *Server) onGame(h func(*request, *table.State) (any, error)) handler {
	return func(r *request) (any, error) {
		state, _, err := s.findGame(r)
		if err != nil {
			return nil, err
		}
		return h(r, state)
	}
}

func (s *Server) createGame(r *request) (any, error) {
	var asked table.Request
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if err := s.checkRoom(r, 1); err != nil {
		return nil, err
	}
	me, err := s.person(r)
	if err != nil {
		return nil, err
	}
	state, err := s.hall.Create(r.Context(), me, asked)
	if err != nil {
		return nil, err
	}
	return s.gameView(r, state)
}

func (s *Server) followGame(r *request) (any, error) {
	return s.stream(func() (any, <-chan struct{}, error) {
		state, changed, err := s.findGame(r)
		if err != nil {
			return nil, nil, err
		}
		view, err := s.gameView(r, state)
		return view, changed, err
	}, nil), nil
}

func (s *Server) command(r *request) (any, error) {
	var command table.Command
	if err := r.decode(&command); err != nil {
		return nil, err
	}
	if command.Type == "rematch" {
		if err := s.checkRoom(r, 1); err != nil {
			return nil, err
		}
	}
	state, err := s.hall.Do(r.Context(), r.owner, r.PathValue("id"), command)
	if err != nil {
		return nil, err
	}
	return s.gameView(r, state)
}

// positionNumber reads the path's number of moves played, of a game that has so many.
func positionNumber(r *request, moves int) (int, error) {
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil || number < 0 || number > moves {
		return 0, fail(http.StatusNotFound, "not_found", fmt.Sprintf("the game has positions 0 to %d", moves))
	}
	return number, nil
}

func earlierPosition(r *request, state *table.State) (any, error) {
	number, err := positionNumber(r, state.Game.Len())
	if err != nil {
		return nil, err
	}
	g := state.Game.Clone()
	for g.Len() > number {
		g.Undo()
	}
	return newPosition(g), nil
}

func (s *Server) estimate(r *request, state *table.State) (any, error) {
	return s.hall.Estimate(r.Context(), r.owner, state)
}

func (s *Server) trial(r *request, state *table.State) (any, error) {
	var asked struct {
		Group board.Point   `json:"group"`
		Moves []board.Point `json:"moves"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	trial, err := s.hall.Try(r.Context(), r.owner, state, asked.Group, asked.Moves)
	if err != nil {
		return nil, err
	}
	moves := []board.Point{}
	for _, move := range trial.Game.Moves() {
		moves = append(moves, move.Point)
	}
	return map[string]any{"position": newPosition(trial.Game), "moves": moves, "color": trial.Defender, "status": trial.Fate}, nil
}

const sgfType = "application/x-go-sgf; charset=utf-8"

func downloadGame(_ *request, state *table.State) (any, error) {
	name := fmt.Sprintf("tengen-%s-%s.sgf", state.Created.Format(time.DateOnly), state.ID[:6])
	return download{name, sgfType, []byte(state.Record().String())}, nil
}

func (s *Server) listBots(*request) (any, error) {
	names, err := s.bots.Names()
	return map[string]any{"bots": append([]string{}, names...)}, err
}
