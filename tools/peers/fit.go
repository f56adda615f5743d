package main

import (
	"fmt"
	"math"

	"tengen/internal/engine/human"
	"tengen/internal/learn/habit"
)

const (
	// A mistake counts for about so many points, which makes a sum of losses scatter that much more than a count.
	usualLoss = 12
	// slopeSpread is how far one habit's slope is expected to lie from that of all losses together.
	slopeSpread = 0.03
)

type measure func(habit.Tally) (lost float64, moves int)

func named(name string) measure {
	return func(t habit.Tally) (float64, int) { return t.Measure(name) }
}

func wholeGame(t habit.Tally) (lost float64, moves int) {
	for _, phase := range habit.Phases {
		lost, moves = lost+t.Lost[phase], moves+t.Moves[phase]
	}
	return lost, moves
}

func fitAll(sides []side) map[string]habit.Rate {
	rates, common := map[string]habit.Rate{}, fit(sides, wholeGame, 0, math.Inf(1))
	for _, name := range habit.Names() {
		rates[name] = fit(sides, named(name), common.Slope, slopeSpread)
	}
	return rates
}

// fit is a Poisson regression on the rank. Its prior keeps a rare habit's slope from following a few games.
func fit(sides []side, of measure, prior, spread float64) (best habit.Rate) {
	likeliest := math.Inf(-1)
	for step := -200; step <= 200; step++ {
		rate := habit.Rate{Middle: 1, Slope: float64(step) / 1000}
		// Half a mistake is added, since what was never seen is rare, not impossible.
		sum, exposure, weighted := usualLoss/2.0, 0.0, 0.0
		for _, s := range sides {
			lost, moves := of(s.tally)
			sum, exposure, weighted = sum+lost, exposure+float64(moves)*rate.At(s.rank), weighted+lost*math.Log(rate.At(s.rank))
		}
		rate.Middle = math.Round(1e5*sum/exposure) / 1e5
		surprise := (rate.Slope - prior) / spread
		if likelihood := (weighted-sum*math.Log(exposure))/usualLoss - surprise*surprise/2; likelihood > likeliest {
			best, likeliest = rate, likelihood
		}
	}
	return best
}

// compare prints what the players who were kept aside lost a game, beside what the table says.
func compare(table habit.Peers, sides []side) {
	var miss, all float64
	line := func(label string, names []string, wanted func(side) bool) (lost, said float64) {
		count := 0.0
		for _, s := range sides {
			if !wanted(s) {
				continue
			}
			count++
			for _, name := range names {
				points, _ := s.tally.Measure(name)
				lost, said = lost+points, said+table.Lose(name, s.rank, s.tally)
			}
		}
		fmt.Printf("  %-22s %3.0f sides kept aside lost %5.1f, and the table says %5.1f\n", label, count, lost/count, said/count)
		return lost, said
	}
	phases := habit.Names()[:len(habit.Phases)]
	line("all, 25k to 11k", phases, func(s side) bool { return s.rank < human.Kyu(10) })
	line("all, 10k to 5d", phases, func(s side) bool { return s.rank >= human.Kyu(10) })
	for i, name := range habit.Names() {
		if lost, said := line(name, []string{name}, func(side) bool { return true }); i >= len(phases) {
			miss, all = miss+math.Abs(lost-said), all+lost
		}
	}
	fmt.Printf("  The errors of the habits add up to %.0f%% of their losses.\n", 100*miss/all)
}
