package apptest

import (
	"strings"

	"tengen/internal/app"
	"tengen/internal/play/table"
)

// Some games to ask for.
const (
	Friends5x5 = `{"settings": {"size": 5}, "seats": {"white": {"kind": "human"}}}`
	Invitation = `{"settings": {"size": 5}, "seats": {"white": {"kind": "invited"}}}`
)

// Wall divides a 5×5 board, and leaves a white stone inside Black's three columns.
const Wall = "ca da cb db cc dc cd dd ce de ac ae ad pass"

// Seat is a person at one game, with the last view that they saw.
type Seat struct {
	*Person
	app.GameView
}

// Begin begins a game, asked for in JSON.
func (p *Person) Begin(asked string) *Seat {
	return &Seat{p, Must(p.App.BeginGame(p.Ctx, p.Owner, Decode[table.Request](asked)))}
}

// Join shows a token for the host's game.
func (p *Person) Join(host *Seat, token string) (app.GameView, error) {
	return p.App.JoinGame(p.Ctx, p.Owner, app.GameLink{ID: host.ID, Token: token})
}

// Invite begins a game on two devices.
func (p *Person) Invite(friend *Person) (host, guest *Seat) {
	host = p.Begin(Invitation)
	return host, &Seat{friend, Must(friend.Join(host, host.Links.Invite))}
}

// Link names the game, without a token.
func (s *Seat) Link() app.GameLink { return app.GameLink{ID: s.ID} }

// Order makes a command, such as "undo" or "move cc", on the last view.
func (s *Seat) Order(text string) table.Command {
	kind, point, hasPoint := strings.Cut(text, " ")
	command := table.Command{Expect: new(s.Version), Type: table.CommandType(kind)}
	if hasPoint {
		command.Point = new(Point(point))
	}
	return command
}

// Send gives a command, and does not look at the reply.
func (s *Seat) Send(command table.Command) error {
	return Err(s.App.Command(s.Ctx, s.Owner, s.ID, command))
}

// Try is Send for a command as text.
func (s *Seat) Try(text string) error { return s.Send(s.Order(text)) }

// Do gives a command that must succeed.
func (s *Seat) Do(text string) { s.GameView = Must(s.App.Command(s.Ctx, s.Owner, s.ID, s.Order(text))) }

// Act looks at the game before Do, as the other device may have changed it.
func (s *Seat) Act(text string) {
	s.Reload()
	s.Do(text)
}

// Play makes moves and passes.
func (s *Seat) Play(points string) {
	for point := range strings.FieldsSeq(points) {
		if point == "pass" {
			s.Do("pass")
		} else {
			s.Do("move " + point)
		}
	}
}

// Reload looks at the game.
func (s *Seat) Reload() { s.GameView = Must(s.App.Game(s.Ctx, s.Owner, s.Link())) }

// Until follows the game until a view meets the condition.
func (s *Seat) Until(condition func(app.GameView) bool) {
	for view, err := range s.App.FollowGame(s.Ctx, s.Owner, s.Link()) {
		if s.GameView = Must(view, err); condition(view) {
			return
		}
	}
}

// AwaitComputer returns when the game waits for a person.
func (s *Seat) AwaitComputer() { s.Until(func(v app.GameView) bool { return !v.Thinking }) }

// Delete takes the game out of the list, and resigns it if need be.
func (s *Seat) Delete() { Must(0, s.App.Delete(s.Ctx, s.Owner, s.ID, true)) }
