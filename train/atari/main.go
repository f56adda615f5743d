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
	revisions = flag.Float64("revisions", 2, "lessons studied for each position")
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
	fresh   []lesson
}

func newCourses(sizes string) (courses []*course) {
	named := map[string]*course{}
	for size := range strings.SplitSeq(sizes, ",") {
		var w, h int
		if _, err := fmt.Sscanf(size, "%dx%d", &w, &h); err != nil || min(w, h) < 4 || max(w, h) > atarigo.MaxSize {
			log.Fatalf("%q is no size: write one such as 7x6, with 4 to %d lines", size, atarigo.MaxSize)
		}
		if named[size] == nil {
			c := &course{library: make(library, w*h+1)}
			c.Practice = atarigo.NewPractice(w, h, *seed, func(l atarigo.Lesson) {
				if kept, fits := keep(l); fits {
					c.fresh = append(c.fresh, kept)
				}
			})
			named[size] = c
		}
		courses = append(courses, named[size])
	}
	return courses
}

func main() {
	flag.Parse()
	random := rand.New(rand.NewPCG(*seed, 0))
	s, courses := newStudent(random), newCourses(*sizes)
	if *from != "" {
		s.load(read(*from))
	}

	// The error is taken on a sample of new lessons, before any is studied.
	var squares, tested float64
	total := uint64(*millions * 1e6)
	for turn, work := 0, uint64(0); work < total; turn++ {
		c, rate := courses[turn%len(courses)], *firstRate+(*lastRate-*firstRate)*float64(work)/float64(total)
		// One thread practises while the other studies. They share nothing, so every run is the same.
		weights, practised := s.rounded(), make(chan uint64)
		go func() { practised <- c.Run(weights, turnWork) }()
		for i := 0; turn > 0 && i < int(*revisions*turnWork); i++ {
			s.study(courses[random.IntN(min(turn, len(courses)))].library.draw(random).open(), float32(rate))
		}
		done := <-practised
		for i := range c.fresh {
			if c.library.add(&c.fresh[i], random); i%32 == 0 {
				miss := s.study(c.fresh[i].open(), 0)
				squares, tested = squares+float64(miss*miss), tested+1
			}
		}
		c.fresh = c.fresh[:0]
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
