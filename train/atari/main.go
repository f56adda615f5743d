// Command atari trains the guide of the Atari Go solver, which level 5 uses too.
// docs/internals/atari-solver.md gives the commands that made the shipped one.
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"tengen/internal/atarigo"
	"tengen/internal/safefile"
)

var (
	from      = flag.String("from", "", "the weights to go on from")
	to        = flag.String("to", "internal/atarigo/guide.bin", "where to write the weights, as they improve")
	sizes     = flag.String("sizes", "7x7,7x6,6x6", "the boards, which take turns; one may be named twice")
	millions  = flag.Float64("millions", 10, "how many million positions to expand")
	firstRate = flag.Float64("rate", 0.002, "the learning rate at the start")
	lastRate  = flag.Float64("last-rate", 0.0001, "and at the end")
	revisions = flag.Uint64("revisions", 3, "lessons studied for each position")
	seed      = flag.Uint64("seed", 1, "chooses the games")
)

const (
	turnWork   = 4096 // positions on one board, with the same weights
	reportWork = 1 << 20
)

// course is the practice on one board.
type course struct {
	*atarigo.Practice
	library library
}

func main() {
	flag.Parse()
	random := rand.New(rand.NewPCG(*seed, 0))
	s := newStudent(random)
	if *from != "" {
		s.load(read(*from))
	}

	// The error is taken on a sample of new lessons, before any is studied.
	var squares, tested float64
	var courses []*course
	named := map[string]*course{}
	for size := range strings.SplitSeq(*sizes, ",") {
		var w, h int
		if _, err := fmt.Sscanf(size, "%dx%d", &w, &h); err != nil || min(w, h) < 4 || max(w, h) > atarigo.MaxSize {
			log.Fatalf("%q is no size: write one such as 7x6, with 4 to %d lines", size, atarigo.MaxSize)
		}
		if named[size] == nil {
			lessons := make(library, w*h+1)
			named[size] = &course{atarigo.NewPractice(w, h, *seed, func(l atarigo.Lesson) {
				if lessons.add(l, random); random.IntN(32) == 0 && len(l.Rows) <= mostRows {
					miss := s.study(l.Rows, l.Value, 0)
					squares, tested = squares+float64(miss*miss), tested+1
				}
			}), lessons}
		}
		courses = append(courses, named[size])
	}

	total := uint64(*millions * 1e6)
	for turn, work := 0, uint64(0); work < total; turn++ {
		c, rate := courses[turn%len(courses)], *firstRate+(*lastRate-*firstRate)*float64(work)/float64(total)
		done := c.Run(s.rounded(), turnWork)
		for range done * *revisions {
			l := courses[random.IntN(min(turn+1, len(courses)))].library.draw(random)
			s.study(l.rows[:l.count], l.value, float32(rate))
		}
		if work += done; work%reportWork < done || work >= total {
			log.Printf("%d positions, error %.4f", work, math.Sqrt(squares/tested))
			squares, tested = 0, 0
			write(*to, s.rounded())
		}
	}
}

func read(path string) *atarigo.Weights {
	w := new(atarigo.Weights)
	data, err := os.ReadFile(path)
	if err == nil {
		_, err = binary.Decode(data, binary.LittleEndian, w)
	}
	if err != nil {
		log.Fatal(err)
	}
	return w
}

func write(path string, w *atarigo.Weights) {
	if err := safefile.WriteWith(path, func(file io.Writer) error { return binary.Write(file, binary.LittleEndian, w) }); err != nil {
		log.Fatal(err)
	}
}
