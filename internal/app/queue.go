package app

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// queuePulse is how often a follower is told how far the queue has come.
const queuePulse = 500 * time.Millisecond

// QueueView is how far the reviews in the background have come. All is 0 once they are done.
type QueueView struct {
	// Waiting counts the game in hand too.
	Waiting int `json:"waiting"`
	Done    int `json:"done"`
	// Progress is that of the game in hand, from 0 to 1.
	Progress float64 `json:"progress"`
}

// queued is a game in an owner's queue. It stays there until all are done, so that their number outlives a restart.
type queued struct {
	Played time.Time `json:"played"`
	Done   bool      `json:"done"`
}

// A job is a queued game, and the kind of document that queues it.
type job struct {
	queued
	kind, id string
}

// queueKinds are in the order in which they are worked on.
var queueKinds = []string{queuedSkims, queuedReviews}

// QueueReviews has the finished games and the studies of a selection reviewed in the background, the latest played first.
func (a *App) QueueReviews(ctx context.Context, owner string, chosen Selection) (QueueView, error) {
	if err := a.catalogue(ctx, owner); err != nil { // which dates the studies of earlier releases
		return QueueView{}, err
	}
	lines, err := a.store.Chosen(ctx, owner, chosen.IDs, chosen.Batches)
	if err != nil {
		return QueueView{}, err
	}
	return a.enqueue(ctx, owner, queuedReviews, slices.DeleteFunc(lines, func(l saved.Listing) bool {
		return l.Phase != saved.Finished || l.Settings.Game != saved.Go || l.Moves == 0
	}))
}

func (a *App) enqueue(ctx context.Context, owner, kind string, lines []saved.Listing) (QueueView, error) {
	entries := map[string]any{}
	for _, l := range lines {
		entries[l.ID] = queued{Played: l.Played()}
	}
	a.workers.queueing.Lock()
	err := a.store.PutDocumentsAbout(ctx, owner, kind, entries)
	a.workers.queueing.Unlock()
	if err != nil {
		return QueueView{}, err
	}
	view, _, err := a.queue(ctx, owner)
	if !a.workers.onlyInView {
		a.work(ctx, owner)
	}
	return view, err
}

// Queue shows the owner's.
func (a *App) Queue(ctx context.Context, owner string) (QueueView, error) {
	view, _, err := a.queue(ctx, owner)
	return view, err
}

// queue also returns the jobs that wait, in their order.
func (a *App) queue(ctx context.Context, owner string) (view QueueView, waiting []job, err error) {
	for _, kind := range queueKinds {
		entries, err := documents[queued](ctx, a, owner, kind)
		if err != nil {
			return view, nil, err
		}
		earlier := len(waiting)
		for id, entry := range entries {
			if entry.Done {
				view.Done++
			} else {
				waiting = append(waiting, job{entry, kind, id})
			}
		}
		slices.SortFunc(waiting[earlier:], func(x, y job) int { return cmp.Or(y.Played.Compare(x.Played), cmp.Compare(x.id, y.id)) })
	}
	if view.Waiting = len(waiting); view.Waiting == 0 {
		view.Done = 0
	}
	return view, waiting, nil
}

// FollowQueue shows the queue until nothing waits. It takes up the work after a restart and, where that is done only in view, keeps it going.
func (a *App) FollowQueue(ctx context.Context, owner string) iter.Seq2[QueueView, error] {
	return func(yield func(QueueView, error) bool) {
		ctx, leave := context.WithCancel(ctx)
		defer leave()
		for ctx.Err() == nil {
			shown, _, err := a.queue(ctx, owner)
			if !yield(shown, err) || err != nil || shown.Waiting == 0 {
				return
			}
			w := a.work(ctx, owner)
			for working := true; working; {
				select {
				case <-ctx.Done():
					return
				case <-w.ended:
					working = false
				case <-time.After(queuePulse):
					if view := w.view.Load(); view != nil && *view != shown {
						if shown = *view; !yield(shown, nil) {
							return
						}
					}
				}
			}
			if w.err != nil || a.workers.life.Err() != nil {
				yield(QueueView{}, cmp.Or(w.err, context.Canceled))
				return
			}
		}
	}
}

// StopQueue empties the queue. What has been found out is kept.
func (a *App) StopQueue(ctx context.Context, owner string) error {
	err := a.clearQueue(ctx, owner)
	a.workers.stop(owner)
	return errors.Join(err, a.clearQueue(ctx, owner)) // of a job that ended meanwhile
}

func (a *App) clearQueue(ctx context.Context, owner string) (err error) {
	for _, kind := range queueKinds {
		err = errors.Join(err, a.store.DeleteDocuments(ctx, owner, kind))
	}
	return err
}

// work returns the worker on the owner's queue, which it starts if there is none.
func (a *App) work(follower context.Context, owner string) *worker {
	return a.workers.start(follower, owner, func(ctx context.Context, show func(QueueView)) error {
		for {
			view, next, err := a.nextJob(ctx, owner)
			if err != nil || next == nil {
				return err
			}
			show(view)
			if next.kind == queuedSkims {
				err = a.skim(ctx, owner, next.id)
			} else {
				err = a.reviewInBackground(ctx, owner, next.id, func(progress float64) { show(QueueView{view.Waiting, view.Done, progress}) })
			}
			if err != nil && !concernsOneGame(err) {
				return err
			}
			next.Done = true
			if err := a.store.PutDocumentAbout(ctx, owner, next.kind, next.id, next.queued); err != nil {
				return err
			}
			a.store.WakeList(owner)
		}
	})
}

// nextJob clears the queue away when there is none.
func (a *App) nextJob(ctx context.Context, owner string) (QueueView, *job, error) {
	a.workers.queueing.Lock()
	defer a.workers.queueing.Unlock()
	view, waiting, err := a.queue(ctx, owner)
	if err != nil {
		return view, nil, err
	} else if len(waiting) == 0 {
		return view, nil, a.clearQueue(ctx, owner)
	}
	return view, &waiting[0], nil
}

// concernsOneGame reports whether the queue can go on to the next after an error.
func concernsOneGame(err error) bool {
	return slices.Contains([]fault.Code{fault.NotFound, fault.Unreviewable, fault.Unfinished, fault.Damaged}, Describe(err).Code)
}

func (a *App) reviewInBackground(ctx context.Context, owner, id string, show func(progress float64)) error {
	for {
		found, err := a.findReview(ctx, owner, id)
		if err != nil || found.Done && len(found.unkept(owner)) == 0 {
			return err
		}
		show(found.resumedAt)
		found.Background = true
		if err := a.advanceReview(ctx, owner, id, found); err != nil {
			return err
		}
	}
}
