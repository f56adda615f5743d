// Command human prepares and measures the model of human play, on one thread.
// docs/internals/human-play.md says how to use it.
package main

import (
	"flag"
	"log"
	"os"
)

const usage = `usage: human [flags] COMMAND
  extract FILE    add positions to FILE, for train/human/fit.py
  moves           measure how well held-out players' moves are foreseen
  signs FILE      add held-out players' games to FILE, for train/human/tell.py
  runs FILE       rate held-out players game by game; FILE keeps what their moves said
  improve         rate players who improve from 25 to 5 kyu in the games that they are offered
  people RANK...  measure people's habits
  ladder NAME...  play each rank or level against the next, and measure theirs`

var (
	amateurs = flag.String("amateurs", os.Getenv("TENGEN_SHARED")+"/amateurs", "the `folder` of 9x9.sgf.gz and 19x19.sgf.gz")
	size     = flag.Int("size", 19, "of the board")
	count    = flag.Int("count", 1000, "of positions or games")
	seed     = flag.Uint64("seed", 1, "of the ladder's games")
	records  = flag.String("records", os.DevNull, "a `file` for the ladder's games")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	switch command, n := flag.Arg(0), flag.NArg(); {
	case command == "extract" && n == 2:
		extract(*size, *count, flag.Arg(1))
	case command == "moves" && n == 1:
		measureMoves(*size, *count)
	case command == "signs" && n == 2:
		writeSigns(*size, *count, flag.Arg(1))
	case command == "runs" && n == 2:
		rateRuns(*size, *count, flag.Arg(1))
	case command == "improve" && n == 1:
		rateImprovers(*size, *count)
	case command == "people" && n > 1:
		measurePeople(*size, *count, flag.Args()[1:])
	case command == "ladder" && n > 2:
		file, err := os.Create(*records)
		check(err)
		playLadder(*size, *count, flag.Args()[1:], file)
		check(file.Close())
	default:
		log.Fatal(usage)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
