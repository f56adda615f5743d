package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"tengen/internal/learn/study"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// File is something for the person to save.
type File struct {
	Name string
	// Write gives the content, which may be too large to hold. After an error, what it wrote is only a part.
	Write func(io.Writer) error
}

func fileOf(name string, content []byte) File {
	return File{name, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}}
}

// GameRecord returns a game as SGF.
func (a *App) GameRecord(ctx context.Context, caller string, link GameLink) (File, error) {
	state, _, err := a.visibleGame(ctx, caller, link)
	if err != nil {
		return File{}, err
	}
	name := fmt.Sprintf("tengen-%s-%.6s.sgf", state.Created.Format(time.DateOnly), state.ID)
	return fileOf(name, []byte(state.Record().String())), nil
}

var notInFileNames = regexp.MustCompile(`[^\p{L}\p{M}\p{N}]+`)

// StudyRecord returns a study as SGF.
func (a *App) StudyRecord(ctx context.Context, owner, id string) (File, error) {
	return readStudy(ctx, a, owner, id, func(s *study.Study) (File, error) {
		name := strings.Trim(notInFileNames.ReplaceAllString(fmt.Sprintf("%.60s", s.Title()), "-"), "-")
		return fileOf(cmp.Or(name, fmt.Sprintf("tengen-study-%.6s", s.ID))+".sgf", s.Text()), nil
	})
}

// Collection returns the owner's whole list as SGF, written a game at a time.
func (a *App) Collection(ctx context.Context, owner string) (File, error) {
	entries, err := a.store.Entries(ctx, owner)
	return File{fmt.Sprintf("tengen-games-%s.sgf", time.Now().Format(time.DateOnly)), func(w io.Writer) error {
		for _, entry := range entries {
			text, err := a.entryText(ctx, owner, entry)
			if isDamaged(entry.ID, err) { // readers skip text between games
				text, err = fmt.Sprintf("Game %s is damaged, and was left out.\n", entry.ID), nil
			}
			if err == nil {
				_, err = io.WriteString(w, text)
			}
			if err != nil && !errors.Is(err, saved.ErrNotFound) { // deleted meanwhile
				return err
			}
		}
		return nil
	}}, err
}

func (a *App) entryText(ctx context.Context, owner string, entry store.Entry) (string, error) {
	if entry.Kind == saved.StudyKind {
		stored, err := a.store.Study(ctx, owner, entry.ID)
		if err != nil {
			return "", err
		}
		return study.Export(stored)
	}
	_, state, err := a.storedGame(ctx, entry.ID)
	if err != nil {
		return "", err
	}
	return state.Record().String(), nil
}
