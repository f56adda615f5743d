// Tune fits the search's values to a network by self-play, and tests them.
//
//	go run ./tools/tune fit JOURNAL                    # prints the values
//	go run ./tools/tune -values VALUES test JOURNAL    # plays them against search.Published
//
// A journal has a line for each pair of games, so the same command goes on after a stop.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"runtime"

	"tengen/internal/contest/arena"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

var (
	pairs       = flag.Int("pairs", 500, "how many pairs of games in all")
	size        = flag.Int("size", 9, "lines on the board")
	evaluations = flag.Int("evaluations", 48, "new evaluations for a move, which stand for its time")
	walkers     = flag.Int("walkers", 2, "how many threads are imitated")
	model       = flag.String("model", "", "a network's file, instead of the built-in one")
	changes     = flag.String("values", "{}", `changes to search.Published, as in {"Explore": 1.2}`)
)

// An outcome is a line of the journal: the first player's wins in a pair.
type outcome struct {
	Wins int `json:"wins"`
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 2 || flag.Arg(0) != "fit" && flag.Arg(0) != "test" {
		log.Fatal("usage: tune [flags] fit|test JOURNAL")
	}
	runtime.GOMAXPROCS(1) // so that the walkers take turns
	net, values := network.Embedded(), search.Published
	if *model != "" {
		net = must(network.Load(*model))
	}
	check(json.Unmarshal([]byte(*changes), &values))
	judge := newMemory(net)

	if flag.Arg(0) == "fit" {
		fit := fit{values}
		eachPair(flag.Arg(1), func(pair int) outcome { return playPair(judge, fitSeeds+uint64(pair), fit.rivals(pair)) }, fit.learn)
		fmt.Printf("%s\n", must(json.Marshal(fit.values)))
		return
	}
	rivals := [2]search.Values{values, search.Published}
	fmt.Println(match(flag.Arg(1), func(pair int) outcome { return playPair(judge, uint64(pair), rivals) }))
}

// match returns the first player's result in words.
func match(journal string, play func(pair int) outcome) string {
	var score arena.Score
	eachPair(journal, play, func(_ int, o outcome) {
		score.Wins, score.Losses = score.Wins+o.Wins, score.Losses+2-o.Wins
		score.Pairs[2*o.Wins]++
	})
	elo, low, high := score.Elo()
	return fmt.Sprintf("won %d of %d: %+.0f Elo (95%%: %+.0f to %+.0f)", score.Wins, score.Games(), elo, low, high)
}

// fitSeeds keeps the openings of a fit apart from those of a test.
const fitSeeds = 1 << 32

// eachPair gives use the outcome of every pair in order, and plays those that the journal lacks.
func eachPair(path string, play func(pair int) outcome, use func(pair int, o outcome)) {
	earlier, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		check(err)
	}
	journal := must(os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644))
	defer func() { check(journal.Close()) }()
	played := json.NewDecoder(bytes.NewReader(earlier))
	for pair := range *pairs {
		var o outcome
		if played.More() {
			check(played.Decode(&o))
		} else {
			o = play(pair)
			check(json.NewEncoder(journal).Encode(o))
		}
		use(pair, o)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
