package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tengen/internal/learn/puzzle"
)

const partHeader = `# Positions from people's games on OGS and of the Go Teaching Ladder, by way of Gregory-Eales/teeny-go
# and AndreHe02/go, and from Tengen's own. tools/mine writes this file: see docs/internals/puzzles.md.
`

const retiredHeader = "# Each puzzle that once shipped, and any that took its place. tools/mine writes this file.\n"

type chooseCmd struct {
	Folder   string   `arg:"" type:"existingdir" help:"The collection. A puzzle that leaves it is added to its retired.txt."`
	Verdicts string   `arg:"" type:"existingfile" help:"What check wrote."`
	Files    []string `arg:"" type:"existingfile" help:"The puzzles. Of two that share a fight, the first stays."`
}

func (c *chooseCmd) partOf(name string) string { return filepath.Join(c.Folder, name+".txt") }

func (c *chooseCmd) Run() error {
	var parts []string
	for _, theme := range puzzle.Themes {
		parts = append(parts, c.partOf(string(theme)))
	}
	before, beforeErr := readPuzzles(parts...)
	found, foundErr := readPuzzles(c.Files...)
	verdicts, verdictsErr := os.ReadFile(c.Verdicts)
	retired, err := os.ReadFile(c.partOf("retired"))
	if err := errors.Join(beforeErr, foundErr, verdictsErr, err); err != nil {
		return err
	}
	chosen := choose(found, parseVerdicts(string(verdicts)))
	for i, theme := range puzzle.Themes {
		if err := os.WriteFile(parts[i], partText(chosen, theme), 0o644); err != nil {
			return err
		}
	}
	log.Printf("%d of %d puzzles are chosen", len(chosen), len(found))
	return os.WriteFile(c.partOf("retired"), []byte(retire(string(retired), before, chosen)), 0o644)
}

// choose returns the clear puzzles by their fights.
func choose(found []puzzle.Puzzle, isClear map[string]bool) map[string]puzzle.Puzzle {
	chosen := map[string]puzzle.Puzzle{}
	for _, p := range found {
		key := fightKey(p.Problem)
		if _, taken := chosen[key]; !taken && isClear[p.ID()] {
			chosen[key] = p
		}
	}
	return chosen
}

func partText(chosen map[string]puzzle.Puzzle, theme puzzle.Theme) []byte {
	var lines []string
	for _, p := range chosen {
		if p.Theme == theme {
			lines = append(lines, p.Line()+"\n")
		}
	}
	// Like boards side by side compress best.
	slices.SortFunc(lines, func(a, b string) int {
		return cmp.Or(strings.Compare(strings.Fields(a)[7], strings.Fields(b)[7]), strings.Compare(a, b))
	})
	return []byte(partHeader + strings.Join(lines, ""))
}

func parseRetired(list string) map[string]string {
	heirs := map[string]string{}
	for line := range strings.Lines(list) {
		if id, heir, _ := strings.Cut(strings.TrimSpace(line), " "); id != "#" {
			heirs[id] = heir
		}
	}
	return heirs
}

// retire adds the puzzles that were not chosen again to a list of the retired, in which every heir stays one that ships.
func retire(list string, before []puzzle.Puzzle, chosen map[string]puzzle.Puzzle) string {
	heirs := map[string]string{}
	for _, p := range before {
		heirs[p.ID()] = ""
		if twin, ok := chosen[fightKey(p.Problem)]; ok {
			heirs[p.ID()] = twin.ID()
		}
	}
	for id, heir := range parseRetired(list) {
		heirs[id] = heirs[heir]
	}
	for _, p := range chosen {
		delete(heirs, p.ID())
	}
	text := retiredHeader
	for _, id := range slices.Sorted(maps.Keys(heirs)) {
		text += fmt.Sprintln(strings.TrimSpace(id + " " + heirs[id]))
	}
	return text
}
