package app

import (
	"context"
	"crypto/hmac"
	"errors"
	"strings"
	"time"

	"tengen/internal/app/access"
	"tengen/internal/fault"
	"tengen/internal/play/class"
	"tengen/internal/store/saved"
)

// After so many wrong codes, a name takes no more for a while, or until the teacher frees it.
// At that rate, trying half of the codes takes over two hours.
const (
	mostWrongCodes = 5
	codePause      = 2 * time.Minute
)

// guesses counts the wrong codes that were given for one name.
type guesses struct {
	wrong int
	last  time.Time
}

// DoorView is what anyone with a class's link sees of it.
type DoorView struct {
	Name   string     `json:"name"`
	Pupils []DoorName `json:"pupils"`
}

// DoorName is one to pick.
type DoorName struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Knock is a name that was picked, with its pictures.
type Knock struct {
	Pupil string `json:"pupil" jsonschema:"required"`
	// Code has a digit from 0 to 8 for each picture.
	Code string `json:"code" jsonschema:"required"`
}

// ClassDoor lists a class's names.
func (a *App) ClassDoor(ctx context.Context, id string) (DoorView, error) {
	_, c, err := a.room(ctx, strings.ToUpper(id))
	if err != nil {
		return DoorView{}, err
	}
	door := DoorView{c.Name, make([]DoorName, len(c.Pupils))}
	for i, p := range c.Pupils {
		door.Pupils[i] = DoorName{p.ID, p.Name}
	}
	return door, nil
}

// EnterClass gives a browser a pupil's pass. Whatever it then does is the pupil's, and its own games wait.
func (a *App) EnterClass(ctx context.Context, ring *access.Keyring, id string, knock Knock) error {
	r, c, err := a.room(ctx, strings.ToUpper(id))
	if err != nil {
		return err
	}
	p := c.Pupil(knock.Pupil)
	if err := r.checkCode(p, knock.Code); err != nil {
		return err
	}
	if p.Absent || c.Activity.Kind == class.Games && c.MatchOf(p.ID) == nil {
		err = a.changeClass(ctx, r, func(c *class.Class, _ map[string]saved.Listing) error {
			if p := c.Pupil(knock.Pupil); p != nil {
				c.Attend(p, true)
			}
			return nil
		})
	}
	if err == nil {
		ring.Pupil = a.passOf(r, p)
	}
	return err
}

func (r *room) checkCode(p *class.Pupil, code string) (err error) {
	if p == nil {
		return class.ErrNoPupil
	}
	r.atDesk(p.ID, func(d *desk) {
		if time.Since(d.guesses.last) > codePause {
			d.guesses = guesses{}
		}
		switch {
		case d.guesses.wrong >= mostWrongCodes:
			err = fault.New(fault.CodePaused, "too many wrong codes: wait two minutes, or ask the teacher to free the name")
		case code != p.Code:
			d.guesses = guesses{d.guesses.wrong + 1, time.Now()}
			err = fault.New(fault.WrongCode, "those are not this name's pictures")
		default:
			d.guesses = guesses{}
		}
	})
	return err
}

func (a *App) passOf(r *room, p *class.Pupil) string {
	owner := r.ownerOf(p.ID)
	return owner + "." + a.token(entering, owner+" "+p.Salt)
}

// Identify returns the owner for whom a browser acts, and its key, which is new if it had none.
// A pass that the teacher has withdrawn is refused like a link.
func (a *App) Identify(ctx context.Context, ring access.Keyring) (key, owner string, err error) {
	if key, owner, err = a.Gate.Identify(ctx, ring.Key); err != nil || ring.Pupil == "" {
		return key, owner, err
	}
	owner, _, _ = strings.Cut(ring.Pupil, ".")
	r, _, p, err := a.pupilsRoom(ctx, owner)
	if errors.Is(err, errNoPupil) || err == nil && !hmac.Equal([]byte(ring.Pupil), []byte(a.passOf(r, p))) {
		err = access.ErrWithdrawn
	}
	return key, owner, err
}

// Welcome is the Gate's. It also takes away a pass that has been withdrawn.
func (a *App) Welcome(ctx context.Context, ring access.Keyring, link string) (access.Keyring, error) {
	ring, err := a.Gate.Welcome(ctx, ring, link)
	if err == nil {
		_, _, err = a.Identify(ctx, ring)
	}
	if errors.Is(err, access.ErrWithdrawn) {
		ring.Pupil, err = "", nil
	}
	return ring, err
}

var errNoPupil = fault.New(fault.Forbidden, "this browser is in no class: scan the teacher's code")

// pupilsRoom is the way in for all that a pupil does in a class.
func (a *App) pupilsRoom(ctx context.Context, owner string) (*room, *class.Class, *class.Pupil, error) {
	if !isPupil(owner) {
		return nil, nil, nil, errNoPupil
	}
	id, pupil, _ := strings.Cut(strings.TrimPrefix(owner, pupilPrefix), "_")
	r, c, err := a.room(ctx, id)
	if errors.Is(err, errNoClass) || err == nil && c.Pupil(pupil) == nil {
		err = errNoPupil
	}
	if err != nil {
		return nil, nil, nil, err
	}
	return r, c, c.Pupil(pupil), nil
}

// notForPupils refuses what would take a pupil's name or way in out of the teacher's hands.
func notForPupils(owner string) error {
	if isPupil(owner) {
		return fault.New(fault.Forbidden, "in a class, the teacher keeps the names and the codes")
	}
	return nil
}

// PrivateKey returns the key of the owner's private link.
func (a *App) PrivateKey(ctx context.Context, owner string) (string, error) {
	if err := notForPupils(owner); err != nil {
		return "", err
	}
	return a.Gate.PrivateKey(ctx, owner)
}
