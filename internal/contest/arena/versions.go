package arena

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tengen/internal/safefile"
)

// A lineage tells a program that wrote to its own files from one that was edited.
// It maps an entrant's name and its version after a run to its version before.
type lineage map[string]string

const lineageFile = "versions.json"

func readLineage(dir string) lineage {
	var l lineage
	if data, _ := os.ReadFile(filepath.Join(dir, lineageFile)); json.Unmarshal(data, &l) != nil || l == nil {
		return lineage{} // At worst, some games are played again.
	}
	return l
}

// trace gives the entrants the versions under which their games are kept.
func (l lineage) trace(entrants []Entrant) []Entrant {
	entrants = slices.Clone(entrants)
	for i, e := range entrants {
		if version, ok := l[e.Name+" "+e.Version]; ok {
			entrants[i].Version = version
		}
	}
	return entrants
}

// save notes what the entrants have made of themselves since they were traced.
func (l lineage) save(dir string, entrants []Entrant) error {
	grown := maps.Clone(l)
	for _, e := range entrants {
		if e.versionNow != nil {
			if now := e.versionNow(); now != e.Version {
				grown[e.Name+" "+now] = e.Version
			}
		}
	}
	if maps.Equal(grown, l) {
		return nil
	}
	data, err := json.MarshalIndent(grown, "", "  ")
	if err != nil {
		return err
	}
	return safefile.Write(filepath.Join(dir, lineageFile), data)
}

// A formerVersion is a bot's version in the first release, which overlooked some of its files.
type formerVersion struct {
	version string
	// saved is when the bot's main file was written, and restSaved the newest of those overlooked.
	saved, restSaved time.Time
}

// outdates judges by the files' dates whether the bot was edited after a journal was written.
func (f *formerVersion) outdates(g Game, name string, written time.Time) bool {
	switch {
	case f == nil || !f.restSaved.After(written):
		return false
	case f.saved.After(written):
		// The main file is unchanged yet newer too, so the folder was copied and its
		// dates say nothing. Only a forfeit is worth the doubt.
		return g.Forfeit != nil && g.Points(name) == 0
	}
	return true
}

func (j job) formerKey() string {
	for _, e := range []*Entrant{&j.black, &j.white} {
		if e.former != nil {
			e.Version = e.former.version
		}
	}
	return j.key()
}

// migrate gives the first release's games their present keys, or strikes them if
// a bot has been edited. From then on, no date of a file matters.
func (j *journal) migrate(jobs []job) error {
	renamed, present := map[string]job{}, map[string]bool{}
	for _, job := range jobs {
		if former := job.formerKey(); former != job.key() {
			renamed[former] = job
		}
	}
	for _, g := range j.games {
		present[g.Key] = true
	}
	changed := false
	for i, g := range j.games {
		job, ok := renamed[g.Key]
		if !ok {
			continue
		}
		j.games[i].Key, changed = job.key(), true
		if present[job.key()] || job.black.former.outdates(g, g.Black.Name, j.written) ||
			job.white.former.outdates(g, g.White.Name, j.written) {
			j.games[i].Key = "outdated " + g.Key
		}
	}
	if !changed {
		return nil
	}
	return j.rewrite()
}
