package arena

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// ErrOtherContest means that the folder's games cannot be mixed with these.
var ErrOtherContest = errors.New("holds games of other programs or settings")

// Run plays the games that the journal lacks, and returns all that are finished,
// in the order of the schedule. It does so even with an error, which is the
// context's if it ended: a game that was cut short leaves no trace.
func (c *Contest) Run(ctx context.Context) ([]Game, error) {
	lineage, traced := readLineage(c.Dir), *c
	traced.Entrants = lineage.trace(c.Entrants)
	jobs, err := traced.schedule()
	if err != nil {
		return nil, err
	}
	journal, err := openJournal(c.Dir, c.Setup)
	if err != nil {
		return nil, err
	}
	games, err := c.resume(journal, jobs)
	if err == nil && len(games) < len(jobs) && !c.enough(games) {
		games, err = c.playRest(ctx, journal, jobs, games)
		err = errors.Join(err, lineage.save(c.Dir, traced.Entrants))
	}
	err = errors.Join(err, journal.close())

	order := map[string]int{}
	for i, job := range jobs {
		order[job.key()] = i
	}
	slices.SortFunc(games, func(a, b Game) int { return order[a.Key] - order[b.Key] })
	return games, err
}

func (c *Contest) enough(games []Game) bool { return c.Enough != nil && c.Enough(games) }

// resume returns the journal's games that still count, and makes the SGF files agree with them.
func (c *Contest) resume(journal *journal, jobs []job) ([]Game, error) {
	if err := journal.migrate(jobs); err != nil {
		return nil, err
	}
	wanted := map[string]bool{}
	for _, job := range jobs {
		wanted[job.key()] = true
	}
	var kept, outdated []Game
	for _, g := range journal.games {
		if wanted[g.Key] {
			kept = append(kept, g)
		} else if c.Replace || g.Pair <= c.Pairs { // A longer match's later games can stay.
			outdated = append(outdated, g)
		}
	}
	if len(outdated) > 0 && !c.Replace {
		return nil, ErrOtherContest
	}
	current, dropped := map[string]bool{}, 0
	for _, g := range kept {
		if err := journal.writeRecord(g); err != nil {
			return nil, err
		}
		current[g.File] = true
	}
	for _, g := range outdated {
		if current[g.File] {
			continue
		}
		if removed, err := journal.removeRecord(g); err != nil {
			return nil, err
		} else if removed {
			dropped++
		}
	}
	if c.Resumed != nil {
		c.Resumed(len(kept), dropped)
	}
	return kept, nil
}

func (c *Contest) playRest(ctx context.Context, journal *journal, jobs []job, games []Game) ([]Game, error) {
	played := map[string]bool{}
	for _, g := range games {
		played[g.Key] = true
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	workers, playing := errgroup.WithContext(playing)
	workers.SetLimit(max(c.Workers, 1))

	var mu sync.Mutex
	enough := false
	// keep enters the outcome of a job, unless the contest has ended.
	keep := func(g Game, err error) (bool, error) {
		mu.Lock()
		defer mu.Unlock()
		if playing.Err() != nil {
			return false, nil // What looks like a forfeit may be the interruption.
		}
		if err == nil {
			err = journal.add(g)
		}
		if err != nil {
			stop() // at once, so that no line is added to a torn one
			return false, err
		}
		games = append(games, g)
		if c.Finished != nil {
			c.Finished(games)
		}
		if enough = c.enough(games); enough {
			stop()
		}
		return true, nil
	}
	for _, job := range jobs {
		if played[job.key()] || playing.Err() != nil {
			continue
		}
		workers.Go(func() error {
			mu.Lock()
			earlier := games // which only grows
			mu.Unlock()
			g, err := c.play(playing, job, earlier)
			if kept, err := keep(g, err); !kept {
				return err
			}
			return journal.writeRecord(g) // This waits for the disk, so it holds no lock.
		})
	}
	err := workers.Wait()
	if enough || len(games) == len(jobs) {
		return games, err
	}
	return games, errors.Join(err, ctx.Err())
}
