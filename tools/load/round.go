package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

type roundCmd struct {
	Pupils int `default:"40" help:"Pupils, each on a device. An even number."`
	Size   int `default:"19" help:"Lines of the board."`
	pacing
}

// classView is the part of the teacher's view that the scenario reads.
type classView struct {
	ID     string
	Pupils []struct{ ID, Code string }
	Round  struct {
		Matches []struct {
			Black, White, Game string
			Board              struct{ Moves int }
		}
	}
}

// A sentMove is a game's, by its number.
type sentMove struct {
	game   string
	number int
}

// Run plays one round, kills the server in the middle of it, and looks whether every move is there.
func (c *roundCmd) Run(ctx context.Context, s *server) error {
	if err := s.start(); err != nil {
		return err
	}
	teacher := s.browser()
	class, devices, err := c.seatClass(ctx, teacher)
	if err != nil {
		return err
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	screen, err := teacher.open(playing, "GET", "api/v1/classes/"+class.ID+"/events", nil)
	if err != nil {
		return err
	}
	var sent sync.Map // when each sentMove was sent, until the teacher has seen it
	var byOpponent, byTeacher timings
	go watchClass(newStream(screen), &sent, &byTeacher)

	var games errgroup.Group
	acknowledged := make([]view, len(class.Round.Matches))
	for i, m := range class.Round.Matches {
		games.Go(func() error {
			time.Sleep(c.Every * time.Duration(i) / time.Duration(len(acknowledged)))
			return c.playMatch(playing, [2]*browser{devices[m.Black], devices[m.White]}, &acknowledged[i], &sent, &byOpponent)
		})
	}
	time.AfterFunc(c.Duration, func() {
		s.kill()
		stop()
	})
	began := time.Now()
	if err := games.Wait(); time.Since(began) < c.Duration {
		return err
	}
	<-playing.Done()
	fmt.Printf("moves seen by the opponent: %v\nby the teacher: %v\n", &byOpponent, &byTeacher)
	return checkRound(ctx, teacher, class.ID, acknowledged)
}

// seatClass makes a class, lets each pupil in on a device that follows it, and begins a round.
func (c *roundCmd) seatClass(ctx context.Context, teacher *browser) (class classView, devices map[string]*browser, err error) {
	names := ""
	for n := range c.Pupils {
		names += fmt.Sprintln("Pupil", n)
	}
	if _, err := teacher.fetch(ctx, "GET", "?"+teacher.server.key, nil); err != nil {
		return class, nil, err
	}
	if err := teacher.call(ctx, "POST", "classes", object{"name": "Load", "names": names}, &class); err != nil {
		return class, nil, err
	}
	devices = map[string]*browser{}
	for _, p := range class.Pupils {
		devices[p.ID] = teacher.server.browser()
		if _, err := devices[p.ID].fetch(ctx, "POST", "api/v1/door/"+class.ID, object{"pupil": p.ID, "code": p.Code}); err != nil {
			return class, nil, err
		}
		own, err := devices[p.ID].open(ctx, "GET", "api/v1/class/events", nil)
		if err != nil {
			return class, nil, err
		}
		go func() {
			for events := newStream(own); events.next(&struct{}{}) == nil; {
			}
		}()
	}
	err = teacher.call(ctx, "POST", "classes/"+class.ID+"/commands", object{"type": "round", "settings": object{"size": c.Size}}, &class)
	return class, devices, err
}

func watchClass(screen stream, sent *sync.Map, seen *timings) {
	for {
		var class classView
		if screen.next(&class) != nil {
			return
		}
		for _, m := range class.Round.Matches {
			// A view that is late may hold the move before, too.
			for number := m.Board.Moves; number > 0; number-- {
				at, waiting := sent.LoadAndDelete(sentMove{m.Game, number})
				if !waiting {
					break
				}
				seen.since(at.(time.Time))
			}
		}
	}
}

func (c *roundCmd) playMatch(ctx context.Context, sides [2]*browser, acknowledged *view, sent *sync.Map, seen *timings) error {
	var own struct{ Match struct{ Game string } }
	if err := sides[0].call(ctx, "POST", "class/game", object{}, &own); err != nil {
		return err
	}
	var events [2]stream
	for i, side := range sides {
		var err error
		if events[i], err = side.follow(ctx, own.Match.Game); err != nil {
			return err
		}
	}
	v, err := events[0].until(0)
	for mover := 0; err == nil && v.Phase == "playing"; mover = 1 - mover {
		time.Sleep(c.Every)
		start := time.Now()
		sent.Store(sentMove{v.ID, len(v.Moves) + 1}, start)
		if v, err = sides[mover].play(ctx, v, v.anyMove()); err != nil {
			return err
		}
		*acknowledged = v
		if v, err = events[1-mover].until(v.Version); err == nil {
			seen.since(start)
		}
	}
	return err
}

func checkRound(ctx context.Context, teacher *browser, id string, acknowledged []view) error {
	if err := teacher.server.start(); err != nil {
		return err
	}
	var class classView
	if err := teacher.call(ctx, "GET", "classes/"+id, nil, &class); err != nil {
		return err
	}
	moves := 0
	for i, m := range class.Round.Matches {
		if before := acknowledged[i]; m.Game != before.ID || m.Board.Moves < len(before.Moves) {
			return fmt.Errorf("match %d had game %s with %d moves, and has %+v", i, before.ID, len(before.Moves), m)
		}
		moves += len(acknowledged[i].Moves)
	}
	fmt.Printf("after a kill in mid-round, all %d games are there, with their %d acknowledged moves\n", len(class.Round.Matches), moves)
	return nil
}
