package app

import (
	"cmp"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"tengen/internal/app/access"
	"tengen/internal/fault"
	"tengen/internal/learn/puzzle"
	"tengen/internal/play/table"
)

// MaxNameLength is in characters.
const MaxNameLength = 30

// Nickname is what an owner says of themselves. It is stored as it is.
type Nickname struct {
	// Name is up to 30 characters.
	Name string `json:"name"`
}

// ProfileView says who the caller is.
type ProfileView struct {
	Name string `json:"name"`
	// LAN is the link for other devices, or empty without --lan.
	LAN string `json:"lan"`
	// CanGoBack says that /me/back leads to other games.
	CanGoBack bool `json:"canGoBack"`
	// Notice is why loading the page did not give the caller the games that it expected.
	Notice *access.Notice `json:"notice"`
	// Role is in classes.
	Role string `json:"role,omitempty" enum:"teacher,pupil"`
}

// Profile shows an owner who came in with that keyring, which is empty where there are no keys.
func (a *App) Profile(ctx context.Context, owner string, ring access.Keyring) (ProfileView, error) {
	canGoBack, err := a.Gate.CanGoBack(ctx, ring)
	if err != nil {
		return ProfileView{}, err
	}
	me, err := a.person(ctx, owner)
	view := ProfileView{Name: me.Name, LAN: a.lan, CanGoBack: canGoBack, Notice: orNull(ring.Notice)}
	if mayTeach(owner) == nil {
		view.Role = "teacher"
	} else if isPupil(owner) {
		view.Role, view.CanGoBack = "pupil", false
	}
	return view, err
}

// Rename sets the nickname that later games show.
func (a *App) Rename(ctx context.Context, owner string, ring access.Keyring, asked Nickname) (ProfileView, error) {
	asked.Name = strings.Join(strings.Fields(asked.Name), " ")
	if err := cmp.Or(notForPupils(owner), asked.check()); err != nil {
		return ProfileView{}, err
	}
	if err := a.store.PutDocument(ctx, owner, profileDocument, "", asked); err != nil {
		return ProfileView{}, err
	}
	return a.Profile(ctx, owner, ring)
}

func (n Nickname) check() error {
	if utf8.RuneCountInString(n.Name) > MaxNameLength || strings.ContainsFunc(n.Name, unicode.IsControl) {
		return fault.New(fault.BadName, "a nickname is up to %d printable characters", MaxNameLength).With("limit", MaxNameLength)
	}
	return nil
}

// Adopt makes a browser the owner of a private link, and changes its keyring to match.
func (a *App) Adopt(ctx context.Context, ring *access.Keyring, link string) (ProfileView, error) {
	next, err := a.Gate.Follow(ctx, *ring, link)
	if err != nil {
		return ProfileView{}, err
	}
	*ring = next
	return a.profileOfKey(ctx, next)
}

// transfer gives all that one owner has to another. Where both may have a document of one name, as for
// the puzzles' progress, the two are joined first; that can be done again if the rest fails.
func (a *App) transfer(ctx context.Context, from, to string) error {
	brought, err := a.progress(ctx, from)
	if err == nil && len(brought.Cards) > 0 {
		_, err = a.updateProgress(ctx, to, func(own *puzzle.Progress) { own.Merge(brought) })
	}
	err = cmp.Or(err, a.transferStatement(ctx, from, to), a.transferNames(ctx, from, to), a.transferSets(ctx, from, to), a.transferGuesses(ctx, from, to))
	if err != nil {
		return err
	}
	return a.hall.Transfer(ctx, from, to)
}

// GoBack changes a browser's keyring to the games that a link left behind, if there are any.
func (a *App) GoBack(ctx context.Context, ring *access.Keyring) (ProfileView, error) {
	next, err := a.Gate.GoBack(ctx, *ring)
	if err != nil {
		return ProfileView{}, err
	}
	*ring = next
	return a.profileOfKey(ctx, next)
}

func (a *App) profileOfKey(ctx context.Context, ring access.Keyring) (ProfileView, error) {
	_, owner, err := a.Identify(ctx, ring)
	if err != nil {
		return ProfileView{}, err
	}
	return a.Profile(ctx, owner, ring)
}

func (a *App) person(ctx context.Context, owner string) (table.Person, error) {
	if isPupil(owner) {
		_, _, p, err := a.pupilsRoom(ctx, owner)
		if err != nil {
			return table.Person{}, err
		}
		return table.Person{Owner: owner, Name: p.Name}, nil
	}
	var me Nickname
	err := a.document(ctx, owner, profileDocument, "", &me)
	return table.Person{Owner: owner, Name: me.Name}, err
}
