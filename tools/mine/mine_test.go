package main

import (
	"maps"
	"path/filepath"
	"testing"

	"tengen/board"
	"tengen/internal/learn/puzzle"
)

func parse(t *testing.T, diagram string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.ParseLine("id 19 : kill kill 800 1 " + diagram)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const (
	three      = "...Xo.*.oX/...XoooooX/...XXXXXXX"
	threeMoved = "....Xo.*.oX/....XoooooX/....XXXXXXX/.....X"
	bentThree  = "*.oX/.ooX/ooXX/XXX"
)

func TestAFightIsKnownWhereverItStands(t *testing.T) {
	key := fightKey(parse(t, three).Problem)
	for n := range puzzle.Variants {
		if fightKey(parse(t, threeMoved).Variant(n).Problem) != key {
			t.Errorf("variant %d differs", n)
		}
	}
	if fightKey(parse(t, bentThree).Problem) == key {
		t.Error("another shape is the same")
	}
}

func TestNoFightShipsTwice(t *testing.T) {
	parts, _ := filepath.Glob("../../internal/learn/puzzle/collection/*.txt")
	seen := map[string]string{}
	for _, part := range parts {
		if filepath.Base(part) == "retired.txt" {
			continue
		}
		puzzles, err := readPuzzles(part)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range puzzles {
			key := fightKey(p.Problem)
			if seen[key] != "" {
				t.Errorf("%s repeats %s", p.ID(), seen[key])
			}
			seen[key] = p.ID()
		}
	}
	if len(seen) != len(puzzle.Shipped("")) {
		t.Errorf("read %d fights", len(seen))
	}
}

func TestWhatLeavesTheCollectionIsRetired(t *testing.T) {
	old, heir, unclear := parse(t, three), parse(t, threeMoved), parse(t, bentThree)
	chosen := choose([]puzzle.Puzzle{heir, old, unclear}, parseVerdicts(heir.ID()+" clear\n"+old.ID()+" clear\n"+unclear.ID()+" unclear\n"))
	got := retire(retiredHeader+"older "+old.ID()+"\n", []puzzle.Puzzle{old, unclear}, chosen)
	want := map[string]string{"older": heir.ID(), old.ID(): heir.ID(), unclear.ID(): ""}
	if len(chosen) != 1 || !maps.Equal(parseRetired(got), want) {
		t.Errorf("chose %d, and retired\n%s", len(chosen), got)
	}
}

func TestAWallIsClosedAndStrayStonesGo(t *testing.T) {
	b := board.MustParse(`
		....O......
		OOOOOX.....
		XXXXXX.O...
		...........
		.O.....X...
		...........
		...........
		...........
		...........
		...........
		...........`)
	problems := enclosedGroups(&b, board.White)
	want := board.MustParse("....OX\nOOOOOX\nXXXXXX")
	if len(problems) != 1 || stonesOn(&problems[0].Board) != stonesOn(&want) {
		t.Errorf("got %v", problems)
	}
}
