package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"slices"

	"tengen/board"
)

// browser has an identity and connections of its own, like a real one.
type browser struct {
	server *server
	client http.Client
}

func (s *server) browser() *browser {
	jar, _ := cookiejar.New(nil)
	return &browser{s, http.Client{Jar: jar, Transport: &http.Transport{}}}
}

func (b *browser) open(ctx context.Context, method, path string, body any) (io.ReadCloser, error) {
	content, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	if body == nil {
		content = nil
	}
	request, err := http.NewRequestWithContext(ctx, method, b.server.url+path, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	response, err := b.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= 300 {
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s %s: %s: %s", method, path, response.Status, text)
	}
	return response.Body, nil
}

func (b *browser) fetch(ctx context.Context, method, path string, body any) ([]byte, error) {
	reply, err := b.open(ctx, method, path, body)
	if err != nil {
		return nil, err
	}
	defer reply.Close()
	return io.ReadAll(reply)
}

// view is the part of a game's view that the scenarios read.
type view struct {
	ID       string
	Version  int
	Phase    string
	Thinking bool
	Moves    []board.Move
	Links    struct{ Invite string }
	Position struct {
		Width     int
		Chains    []struct{ Stones board.Set }
		Forbidden []struct{ Point board.Point }
	}
}

// game calls a route below games that answers with a view.
func (b *browser) game(ctx context.Context, method, path string, body any) (v view, err error) {
	err = b.call(ctx, method, "games"+path, body, &v)
	return v, err
}

// call decodes the reply of a route below api/v1.
func (b *browser) call(ctx context.Context, method, path string, body, into any) error {
	reply, err := b.fetch(ctx, method, "api/v1/"+path, body)
	if err != nil {
		return err
	}
	return json.Unmarshal(reply, into)
}

type object = map[string]any

func (b *browser) begin(ctx context.Context, size int, white object) (view, error) {
	return b.game(ctx, "POST", "", object{"settings": object{"size": size}, "seats": object{"black": object{"kind": "human"}, "white": white}})
}

func (b *browser) command(ctx context.Context, v view, kind string) (view, error) {
	return b.game(ctx, "POST", "/"+v.ID+"/commands", object{"expect": v.Version, "type": kind})
}

func (b *browser) play(ctx context.Context, v view, p board.Point) (view, error) {
	if p == board.Pass {
		return b.command(ctx, v, "pass")
	}
	return b.game(ctx, "POST", "/"+v.ID+"/commands", object{"expect": v.Version, "type": "move", "point": p})
}

// anyMove returns a random legal point, or a pass once the board is nearly full.
func (v view) anyMove() board.Point {
	b, _ := board.New(v.Position.Width, v.Position.Width)
	free := b.Stones(board.Empty)
	for _, chain := range v.Position.Chains {
		free = free.Minus(chain.Stones)
	}
	for _, forbidden := range v.Position.Forbidden {
		free.Remove(forbidden.Point)
	}
	if free.Len() < b.Area()/4 {
		return board.Pass
	}
	return free.Points()[rand.IntN(free.Len())]
}

// stream is an open stream of views.
type stream struct {
	io.Closer
	lines *bufio.Reader
}

func (b *browser) follow(ctx context.Context, id string) (stream, error) {
	body, err := b.open(ctx, "GET", "api/v1/games/"+id+"/events", nil)
	return newStream(body), err
}

func newStream(body io.ReadCloser) stream { return stream{body, bufio.NewReader(body)} }

// next decodes the next event.
func (s stream) next(into any) error {
	for {
		line, err := s.lines.ReadBytes('\n')
		if err != nil {
			return err
		}
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); ok {
			return json.Unmarshal(data, into)
		}
	}
}

// until reads views up to the first of at least that version in which a person is to act.
func (s stream) until(version int) (view, error) {
	for {
		var v view
		if err := s.next(&v); err != nil || v.ID != "" && v.Version >= version && !v.Thinking {
			return v, err
		}
	}
}

func (v view) beginsWith(moves []board.Move) bool {
	return len(v.Moves) >= len(moves) && slices.Equal(v.Moves[:len(moves)], moves)
}
