package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"net/http"

	"rsc.io/qr"

	"tengen/board"
	"tengen/internal/play/table"
)

const maxQRText = 500 // bytes

// links holds the tokens that let others into a game.
type links struct {
	// Invite is given while a seat is open, until the game is over.
	Invite string `json:"invite,omitempty"`
	Watch  string `json:"watch"`
}

func (s *Server) sharingRoutes() {
	s.route("POST", "games/{id}/join", s.join)
	s.route("POST", "qr", drawQR) // not GET: the text may be a private link
}

// token is unguessable without the data folder's secret, and needs no storing.
func (s *Server) token(purpose, id string) string {
	mac := hmac.New(sha256.New, []byte(s.store.Secret()))
	mac.Write([]byte(purpose + " " + id))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:15])
}

func (s *Server) proves(token, purpose, id string) bool {
	return hmac.Equal([]byte(token), []byte(s.token(purpose, id)))
}

func (s *Server) links(r *request, state *table.State) *links {
	if !state.HeldBy(r.owner) {
		return nil
	}
	l := &links{Watch: s.token("watch", state.ID)}
	if state.OpenSeat() != board.Empty && state.Result == nil {
		l.Invite = s.token("invite", state.ID)
	}
	return l
}

// findGame returns the game that the path names, if it is the caller's or a
// reading request shows either of its tokens: a guest may look before sitting down.
func (s *Server) findGame(r *request) (*table.State, <-chan struct{}, error) {
	id, token := r.PathValue("id"), r.URL.Query().Get("watch")
	if token != "" && r.Method == http.MethodGet && (s.proves(token, "watch", id) || s.proves(token, "invite", id)) {
		return s.hall.Watch(r.Context(), r.owner, id)
	}
	return s.hall.State(r.Context(), r.owner, id)
}

func (s *Server) join(r *request) (any, error) {
	var asked struct {
		Token string `json:"token"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	id := r.PathValue("id")
	if !s.proves(asked.Token, "invite", id) {
		return nil, fail(http.StatusNotFound, "not_found", "no game has this invitation: copy it again, whole")
	}
	if err := s.checkRoom(r, 1); err != nil {
		return nil, err
	}
	guest, err := s.person(r)
	if err != nil {
		return nil, err
	}
	state, err := s.hall.Join(r.Context(), guest, id)
	if err != nil {
		return nil, err
	}
	return s.gameView(r, state)
}

// drawQR answers with the modules, row by row, for the page to draw.
func drawQR(r *request) (any, error) {
	var asked struct {
		Text string `json:"text"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if asked.Text == "" || len(asked.Text) > maxQRText {
		return nil, malformed("a QR code holds 1 to %d bytes of text", maxQRText)
	}
	code, err := qr.Encode(asked.Text, qr.M)
	if err != nil {
		return nil, err
	}
	rows := make([]string, code.Size)
	for y := range rows {
		row := make([]byte, code.Size)
		for x := range row {
			if row[x] = '.'; code.Black(x, y) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return map[string]any{"rows": rows}, nil
}
