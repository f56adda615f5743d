package lesson

import (
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

var (
	allSteps   = flag.Bool("all", false, "check every step, and not a sample")
	sampleSeed = flag.Uint64("seed", 1, "choose another sample of steps")
)

// checkSample runs a check on one step in so many. It takes them all with -all
// or TENGEN_SLOW, and when -run names a lesson.
func checkSample(t *testing.T, oneIn int, check func(*testing.T, *Lesson, *Step)) {
	all := *allSteps || os.Getenv("TENGEN_SLOW") != "" && !*fullAudit || strings.Contains(flag.Lookup("test.run").Value.String(), "/")
	random := rand.New(rand.NewPCG(*sampleSeed, uint64(oneIn)))
	for _, l := range builtin(t) {
		for _, s := range l.Steps() {
			if all || random.IntN(oneIn) == 0 {
				t.Run(l.ID+"/"+s.ID, func(t *testing.T) {
					t.Parallel()
					check(t, l, s)
				})
			}
		}
	}
}
