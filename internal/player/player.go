// Package player is the computer as an opponent: five levels, people's ranks, and
// the manners that people expect of one, such as passing when nothing is left.
//
// Start with [Player.Move]. Levels 1 to 4 are in weak.go, level 5 in strong.go
// and the ranks in ranked.go; endgame.go decides for all when to pass.
package player

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

// MaxLevel is full strength. The levels below it do a fixed amount of work, so
// they play alike on every computer.
const MaxLevel = 5

// Config describes a player. The zero value is full strength.
type Config struct {
	Level int // 1 to MaxLevel; anything else means MaxLevel
	// Rank, from MinRank to MaxRank, takes the place of Level unless it is 0.
	Rank human.Rank
	// Seed makes games repeatable; 0 draws a new one. MaxLevel also needs Visits,
	// and an engine with one thread.
	Seed uint64
	// Time and Visits limit each move of MaxLevel. With neither, and no clock,
	// it takes up to two seconds.
	Time   time.Duration
	Visits int
	// UsualTime is for an ordinary move. A plain one gets less, and a sharp one more.
	UsualTime time.Duration
	// Playouts is a limit like Visits, without those kept from the move before.
	Playouts int
	// RootNoise is [search.Options.RootNoise].
	RootNoise float64
	// Owner is whose share of the engine the player uses.
	Owner string
	// Plain is [search.Options.Plain].
	Plain bool
	// Mirror copies the opponent's moves across the centre, and plays its own only where it cannot.
	Mirror bool
	// IgnoreMirroring keeps MaxLevel from turning an opponent's copying against it.
	IgnoreMirroring bool
}

// A Reason says why the computer plays on although its opponent has passed.
type Reason string

// The reasons, and the points that go with each.
const (
	// OpenBoard: much of the board belongs to no one yet. There are no points.
	OpenBoard Reason = "open_board"
	// OpenBorder: territory is not closed off at the points.
	OpenBorder Reason = "open_border"
	// Unsettled: the stones or territory at the points can still be won or lost.
	Unsettled Reason = "unsettled"
	// NeutralPoints: under area scoring, each of the points is worth one to whoever fills it.
	NeutralPoints Reason = "neutral_points"
)

// A Decision is a legal move, and what the player has to say about it.
type Decision struct {
	Point board.Point
	// Hopeless means that the game is lost: the caller may resign, or offer to.
	// Atari Go never is: it is short, and making the capture is the point of it.
	Hopeless bool
	// Reason is set when the move answers a pass with a stone.
	Reason Reason
	Points board.Set
	// Search is what MaxLevel found, or a weak level's single glance. Its first
	// candidate need not be Point. It is empty in Atari Go.
	Search search.Snapshot
	// Ending may be set when the move is a pass that answers one. It has the marks that [ending.Judge] would find.
	Ending *ending.Judgement
}

// A Turn holds what a protocol may say about one move. The zero value says nothing.
type Turn struct {
	// Clock is the mover's. MaxLevel keeps within it, and within Config.Time.
	Clock Clock
	// Brisk lets Clock only shorten the usual thought, since a person is waiting.
	Brisk bool
	// Cleanup forbids passing while dead opposing stones can be captured. Rules
	// under which all stones live imply it.
	Cleanup bool
	// Restrictions limit the choice of stones; a pass is always possible.
	Restrictions []search.Restriction
	// Detail, Progress and Every are as in [engine.Request].
	Detail   search.Detail
	Progress func(search.Snapshot)
	Every    time.Duration
}

// A Player serves one game at a time. It is cheap to make, and works from
// whatever position it is given; keeping it only saves MaxLevel's search from
// one move to the next. Its methods are safe together, and never change a game.
type Player struct {
	engine   *engine.Engine
	config   Config
	priority engine.Priority
	// objective expects the best of any opponent.
	objective bool

	thinking sync.Mutex // held while tree and opponent are in use
	tree     *search.Tree
	opponent search.Opponent // as foreseen for the last move

	mu            sync.Mutex
	movesWaiting  int
	stopPondering context.CancelFunc
}

// New returns a player that thinks on e.
func New(e *engine.Engine, config Config) *Player {
	if config.Rank != 0 {
		config.Rank = min(max(config.Rank, MinRank), MaxRank)
		config.Level = levelOf(config.Rank)
	}
	if config.Level < 1 || config.Level > MaxLevel {
		config.Level = MaxLevel
	}
	if config.Seed == 0 {
		config.Seed = rand.Uint64()
	}
	return &Player{
		engine:        e,
		config:        config,
		priority:      engine.Reply,
		objective:     config.Plain,
		tree:          search.NewTree(search.Options{Seed: config.Seed, Plain: config.Plain, RootNoise: config.RootNoise}),
		stopPondering: func() {},
	}
}

// SetTimes changes [Config.Time] and [Config.UsualTime] from the next move on,
// and keeps what has been searched.
func (p *Player) SetTimes(limit, usual time.Duration) {
	defer p.takeTree()()
	p.config.Time, p.config.UsualTime = limit, usual
}

// Move chooses color's move in Go or Atari Go. In Atari Go it returns
// atari.ErrNoMove if there is none. Nothing may change g until it returns.
func (p *Player) Move(ctx context.Context, g *game.Game, color board.Color) (Decision, error) {
	return p.Think(ctx, g, color, Turn{})
}

// Think is Move with a clock, reports on the way, or other wishes.
func (p *Player) Think(ctx context.Context, g *game.Game, color board.Color, wishes Turn) (Decision, error) {
	defer p.takeTree()()
	wishes.Cleanup = wishes.Cleanup || g.Rules().AllStonesLive
	t := &turn{
		Turn:   wishes,
		player: p,
		engine: p.engine,
		ticket: engine.Ticket{Owner: p.config.Owner, Priority: p.priority},
		game:   g.Clone(),
		color:  color,
		random: rand.New(rand.NewPCG(p.config.Seed, g.Board().Hash()+uint64(g.Len()))),
	}
	defer p.engine.Reserve(t.ticket)()
	if engine.Supports(g) != nil {
		return t.playAtariGo(ctx)
	}
	choose := t.chooseStrongly
	if p.config.Level < MaxLevel {
		choose, t.ticket.Asked = t.chooseWeakly, time.Now()
	}
	point, err := choose(ctx)
	if err != nil {
		return Decision{}, err
	}
	if t.winsByPassing() {
		point = board.Pass
	}
	if copied, legal := t.mirror(); p.config.Mirror && legal {
		return Decision{Point: copied, Hopeless: t.isHopeless(), Search: t.search}, nil
	}
	d := Decision{Point: point, Hopeless: t.isHopeless(), Search: t.search}
	if point != board.Pass && t.opponentPassed() {
		d.Reason, d.Points = t.reasonToPlayOn(point)
	} else if t.opponentPassed() && p.config.Level < MaxLevel && !g.Rules().AllStonesLive {
		d.Ending = t.judgement
	}
	return d, nil
}

// takeTree ends any pondering, and keeps it from starting until release is called.
func (p *Player) takeTree() (release func()) {
	p.mu.Lock()
	p.movesWaiting++
	p.stopPondering()
	p.mu.Unlock()
	p.thinking.Lock()
	return func() {
		p.thinking.Unlock()
		p.mu.Lock()
		p.movesWaiting--
		p.mu.Unlock()
	}
}

// A tab left open must neither keep the processor busy nor fill the memory.
const (
	ponderTime   = 20 * time.Second
	ponderVisits = 10_000
)

// Ponder thinks about g, with the opponent to move, on threads that nothing else
// wants. It returns when ctx ends, when Move or Ponder is next called, or after
// twenty seconds; at once for a player that would gain nothing. Call it in a
// goroutine, with a game that no one will change.
func (p *Player) Ponder(ctx context.Context, g *game.Game) {
	if p.config.Level < MaxLevel || p.config.Visits > 0 || engine.Supports(g) != nil {
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p.mu.Lock()
	p.stopPondering()
	p.stopPondering = cancel
	if p.movesWaiting > 0 {
		cancel()
	}
	p.mu.Unlock()

	p.thinking.Lock()
	defer p.thinking.Unlock()
	if ctx.Err() == nil {
		// The only error left is the context's, which is how pondering ends.
		_, _ = p.engine.Search(ctx, engine.Ticket{Owner: p.config.Owner, Priority: engine.Ponder},
			engine.Request{Game: g, Tree: p.tree, Opponent: p.opponent, Time: ponderTime, Visits: ponderVisits})
	}
}

const hintTime = 800 * time.Millisecond

// Hint returns the move that full strength would play for color, in Go or
// Atari Go, after less than a second's thought.
func Hint(ctx context.Context, e *engine.Engine, owner string, g *game.Game, color board.Color) (board.Point, error) {
	p := New(e, Config{Seed: 1, Time: hintTime, Owner: owner})
	p.priority, p.objective = engine.Hint, true
	d, err := p.Move(ctx, g, color)
	return d.Point, err
}
