package app

import (
	"context"

	"tengen/internal/app/backup"
	"tengen/internal/play/class"
)

// allClasses returns what the teacher sees of each. The pupils' games and their own progress are not the teacher's to take.
func (a *App) allClasses(ctx context.Context, owner string) (all []backup.Class, err error) {
	if !hasClasses || mayTeach(owner) != nil {
		return nil, nil
	}
	list, err := a.Classes(ctx, owner)
	if err != nil {
		return nil, err
	}
	for _, heading := range list.Classes {
		r, c, err := a.room(ctx, heading.ID)
		if err == nil {
			c, _, err = a.withResults(ctx, r, c, "")
		}
		if err != nil {
			return nil, err
		}
		kept := backup.Class{Class: *c.Copy(), Work: map[string]class.Work{}}
		for _, p := range c.Pupils {
			r.atDesk(p.ID, func(d *desk) { kept.Work[p.ID] = d.work })
		}
		all = append(all, kept)
	}
	return all, nil
}

// class adds one that is not here. One that is stays as it is, so that no removed pupil comes back.
func (r *restoring) class(ctx context.Context, kept *backup.Class) (err error) {
	if !hasClasses || mayTeach(r.owner) != nil {
		r.view.ClassesLeftOut++
		return nil
	}
	c := kept.Copy()
	if err := c.Check(); err != nil {
		return backup.Damaged(err)
	}
	for i, round := range c.Rounds {
		if c.Rounds[i].Settings, err = roundSettings(askedAgain(round.Settings), round.Level); err != nil {
			return backup.Damaged(err)
		}
	}
	if r.classes == nil {
		if r.classes, err = r.store.Documents(ctx, schoolOwner, classDocument); err != nil {
			return err
		}
	}
	if _, isHere := r.classes[c.ID]; isHere {
		return nil
	} else if len(r.classes) >= MaxClasses {
		return tooManyClasses()
	}
	for i, p := range c.Pupils {
		c.Pupils[i].Free()
		r.batch.PutDocumentOf(holderPrefix+c.ID, classWork, p.ID, kept.Work[p.ID])
	}
	r.batch.PutDocumentOf(schoolOwner, classDocument, c.ID, c)
	r.classes[c.ID] = nil
	r.view.Classes++
	return nil
}
