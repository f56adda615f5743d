// Peers measures what amateurs of each rank lose to each habit and in each phase, with the
// pass that a player's own games get, and writes internal/learn/habit/peers.json.
//
//	go run ./tools/peers CACHE-FOLDER
//
// The engine's part is kept in the folder, so a change to the causes is measured again quickly.
package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
	"tengen/internal/learn/habit"
	"tengen/sgf"
)

var (
	amateurs = flag.String("amateurs", filepath.Join(os.Getenv("TENGEN_SHARED"), "amateurs"), "the folder with 9x9.sgf.gz and 19x19.sgf.gz")
	small    = flag.Int("small", 90, "how many games on 9×9")
	large    = flag.Int("large", 24, "how many games on 19×19")
	threads  = flag.Int("threads", 1, "the engine's threads")
	out      = flag.String("out", "internal/learn/habit/peers.json", "the file to write")
)

// bands of ranks give a game each in turn, so that the rare ranks at either end are seen as often as the others.
const bands = 6

// A side is one person's part in one game.
type side struct {
	color  board.Color
	player int
	rank   human.Rank
	tally  habit.Tally
}

func (s side) isHeldOut() bool { return s.player%4 == 0 }

type sample struct {
	line  int
	game  habit.Game
	sides []side
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: peers [flags] CACHE-FOLDER")
	}
	check(os.MkdirAll(flag.Arg(0), 0o755))
	e, table := engine.New(network.Embedded(), engine.Config{Threads: *threads}), habit.Peers{}
	for i, size := range []int{9, 19} {
		var sides []side
		for _, s := range choose(size, []int{*small, *large}[i]) {
			sides = append(sides, s.skim(e, filepath.Join(flag.Arg(0), fmt.Sprintf("%d-%d.json", size, s.line)))...)
		}
		table[size] = fitAll(slices.DeleteFunc(slices.Clone(sides), side.isHeldOut))
		fmt.Printf("%d×%[1]d: %d sides\n", size, len(sides))
		compare(table, slices.DeleteFunc(sides, func(s side) bool { return !s.isHeldOut() }))
	}
	text, err := json.MarshalIndent(table, "", " ")
	check(err)
	check(os.WriteFile(*out, append(text, '\n'), 0o644))
}

// choose returns so many games, always the same ones, and of a larger number those first.
func choose(size, count int) (chosen []sample) {
	file, err := os.Open(filepath.Join(*amateurs, fmt.Sprintf("%dx%[1]d.sgf.gz", size)))
	check(err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	check(err)
	var lines []string
	for scanner := bufio.NewScanner(unpacked); scanner.Scan(); {
		lines = append(lines, scanner.Text())
	}
	var byBand [bands][]sample
	for _, number := range rand.New(rand.NewPCG(1, 1)).Perm(len(lines)) {
		if s, ok := read(number, lines[number]); ok {
			band := int((s.sides[0].rank+s.sides[1].rank)/2-human.Weakest) * bands / int(human.Strongest-human.Weakest+1)
			byBand[band] = append(byBand[band], s)
		}
	}
	for turn := 0; turn < len(lines) && len(chosen) < count; turn++ {
		for _, band := range byBand {
			if turn < len(band) && len(chosen) < count {
				chosen = append(chosen, band[turn])
			}
		}
	}
	return chosen
}

// read refuses a game that would be too short for a player's own habits.
func read(number int, line string) (sample, bool) {
	records, err := sgf.Parse([]byte(line), "")
	check(err)
	g, err := records[0].Game(records[0].End())
	if err != nil || g.Len() < 2*human.MinMoves {
		return sample{}, false
	}
	sideOf := func(color board.Color, name, rankText string) side {
		player, err := strconv.Atoi(strings.TrimPrefix(name, "p"))
		check(err)
		rank, err := human.ParseRank(rankText)
		check(err)
		return side{color: color, player: player, rank: rank.Clamped()}
	}
	info := records[0].Info()
	return sample{number, habit.Game{Game: g}, []side{sideOf(board.Black, info.Black, info.BlackRank), sideOf(board.White, info.White, info.WhiteRank)}}, true
}

func (s sample) skim(e *engine.Engine, cache string) []side {
	ctx, sight := context.Background(), habit.Sight{}
	kept, err := os.ReadFile(cache)
	if err != nil || json.Unmarshal(kept, &sight) != nil {
		sight, err = habit.Look(ctx, e, engine.Ticket{}, s.game, board.Black, board.White)
		check(err)
		kept, err = json.Marshal(sight)
		check(err)
		check(os.WriteFile(cache, kept, 0o644))
	}
	for i := range s.sides {
		s.sides[i].tally, err = sight.Tally(ctx, e, engine.Ticket{}, s.game, s.sides[i].color)
		check(err)
	}
	return s.sides
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
