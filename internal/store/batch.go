package store

import (
	"context"
	"encoding/json"

	"tengen/internal/store/saved"
)

// Batch gathers changes to what one owner has, which Commit makes all at once or not at all.
type Batch struct {
	store      *Store
	owner      string
	statements []statement
	lengthens  bool
}

// NewBatch returns an empty one.
func (s *Store) NewBatch(owner string) *Batch { return &Batch{store: s, owner: owner} }

// AddGame stores a game with its events, and lists it for the owner alone.
func (b *Batch) AddGame(g saved.Game, listing saved.Listing) error {
	b.statements, b.lengthens = append(append(b.statements, gameRows(g)...), insertListing(b.owner, listing)), true
	return b.addEvents(g.ID, 0, g.Events)
}

// ExtendGame adds events to the listed game. The commit is stale unless it still has so many.
func (b *Batch) ExtendGame(has int, events []saved.Event, listing saved.Listing) error {
	b.statements = append(b.statements, b.checkListed(listing.ID),
		require(ErrStale, `SELECT count(*) = ? FROM events WHERE game = ?`, has, listing.ID), updateListing(listing))
	return b.addEvents(listing.ID, has, events)
}

func (b *Batch) checkListed(id string) statement {
	return require(ErrStale, `SELECT EXISTS (SELECT 1 FROM listings WHERE id = ? AND owner = ?)`, id, b.owner)
}

// addEvents encodes them at once, and in one statement: as values, thousands of games would not fit in memory.
func (b *Batch) addEvents(id string, after int, events []saved.Event) error {
	rows := make([][2]any, len(events))
	for i, event := range events {
		rows[i] = [2]any{event.Time.UnixMicro(), event}
	}
	text, err := json.Marshal(rows)
	b.statements = append(b.statements,
		do(`INSERT INTO events SELECT ?, ? + key + 1, value ->> 0, value -> 1 FROM json_each(?)`, id, after, string(text)))
	return err
}

// AddStudy stores a study that has no edits beside its text.
func (b *Batch) AddStudy(study saved.Study, listing saved.Listing) {
	b.statements, b.lengthens = append(b.statements, insertStudy(b.owner, study), insertListing(b.owner, listing)), true
}

// RewriteStudy is as the Store's.
func (b *Batch) RewriteStudy(study saved.Study, listing saved.Listing) {
	b.statements = append(append(b.statements, b.checkListed(study.ID)), rewriteStudy(study, listing)...)
}

// PutDocument is as the Store's.
func (b *Batch) PutDocument(kind, key string, value any) { b.PutDocumentOf(b.owner, kind, key, value) }

// PutDocumentOf is for what the owner keeps under another name.
func (b *Batch) PutDocumentOf(owner, kind, key string, value any) {
	b.statements = append(b.statements, putDocument(owner, kind, key, value))
}

// DeleteDocuments erases the documents of a kind whose keys begin so.
func (b *Batch) DeleteDocuments(kind, prefix string) {
	b.statements = append(b.statements, do(`DELETE FROM documents WHERE owner = ? AND kind = ? AND instr(key, ?) = 1`, b.owner, kind, prefix))
}

// PutDocuments is PutDocument for many, by key, in one statement.
func (b *Batch) PutDocuments(kind string, values map[string]any) {
	b.statements = append(b.statements, do(`INSERT OR REPLACE INTO documents SELECT ?, ?, key, json(value) FROM json_each(?)`, b.owner, kind, asJSON{values}))
}

// Commit makes the changes.
func (b *Batch) Commit(ctx context.Context) error {
	if b.lengthens {
		b.statements = append(b.statements, checkLength(b.owner))
	}
	return b.store.write(ctx, b.statements...)
}
