package atarigo

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// oracle is exhaustive search, with no pruning but to stop at a winning move.
type oracle map[position]bool

func (o oracle) wins(p position) bool {
	if wins, known := o[p]; known {
		return wins
	}
	r, wins := race{p, 1, 1, noCell}, false
	for free := p.empty; free.any() && !wins; free = free.rest() {
		next, legal := r.play(free.first())
		wins = legal && next.oppNeeds <= 0
	}
	for free := p.empty; free.any() && !wins; free = free.rest() {
		next, legal := r.play(free.first())
		wins = legal && !o.wins(next.position)
	}
	o[p] = wins
	return wins
}

func (p position) String() string {
	var s strings.Builder
	for y := range MaxSize {
		for x := range MaxSize {
			for i, set := range []cells{p.own, p.opp, p.empty} {
				if set.has(cellAt(x, y)) {
					s.WriteString("X O . "[2*i : 2*i+2])
				}
			}
		}
		s.WriteString("\n")
	}
	return "\n" + strings.TrimRight(s.String(), "\n") + "\nwith X to move"
}

func (p position) everyChainBreathes() bool {
	breathing := p.empty.beside()
	return breathing.and(p.own).flood(p.own) == p.own && breathing.and(p.opp).flood(p.opp) == p.opp
}

func pick(s cells, random *rand.Rand) cells {
	for range random.IntN(s.count()) {
		s = s.rest()
	}
	return s.one()
}

// auditor checks proofs against the oracle, and counts them by rule.
type auditor struct {
	*testing.T
	oracle  oracle
	random  *rand.Rand
	checked map[string]int
}

// check tests a proof on its position, and on rearrangements outside its zone.
func (a *auditor) check(rule string, p position, v verdict) {
	if !v.proven() {
		return
	}
	a.checked[rule]++
	if a.oracle.wins(p) != v.isWon() {
		a.Fatalf("%s: won is %v in %v", rule, v.isWon(), p)
	}
	q := p
	loser := &q.own
	if v.isWon() {
		loser = &q.opp
	}
	for try := 0; try < 3 && loser.minus(v.zone).any() && q.empty.minus(v.zone).any(); try++ {
		from, to := pick(loser.minus(v.zone), a.random), pick(q.empty.minus(v.zone), a.random)
		*loser, q.empty = loser.minus(from).or(to), q.empty.minus(to).or(from)
		if !q.everyChainBreathes() {
			continue
		}
		a.checked[rule+" zone"]++
		if a.oracle.wins(q) != v.isWon() {
			a.Fatalf("%s: the zone of %v\ndoes not hold for %v", rule, p, q)
		}
	}
}

// checkRules tries each static rule on the positions one move after p.
func (a *auditor) checkRules(t *prover, p position) {
	last := lastLiberties(p.own, p.own, p.empty)
	for moves := p.empty; moves.any() && last.none(); moves = moves.rest() {
		next := p.place(moves.one())
		if v, found := t.precedents.find(&next); found && next.everyChainBreathes() {
			a.check("precedent", next, v)
		}
		switch {
		case !next.everyChainBreathes():
		case next.capture() != noCell:
			v, _ := t.after(&p, moves.one(), new(quietPosition))
			a.check("self-atari", next, v)
		case !eachChainHasTwo(next.own, next.empty):
			a.check("forced reply", next, t.assess(&next, new(quietPosition)))
		default:
			_, zone := next.ladder(next.opp, next.empty)
			a.check("ladder", next, won(zone))
			v := newView(&next)
			zone, _ = t.counter.outlasts(next.own, v.ownTerritory, next.empty, true)
			a.check("count for the mover", next, won(zone))
			zone, _ = t.counter.outlasts(next.opp, v.oppTerritory, next.empty, false)
			a.check("count against the mover", next, lost(zone))
		}
	}
}

// TestEveryRuleAgreesWithExhaustiveSearch audits the positions of real proofs,
// and of random openings, that are small enough for the oracle.
func TestEveryRuleAgreesWithExhaustiveSearch(t *testing.T) {
	shapes, openings, mostFree, sample := []shape{{3, 3}, {7, 1}, {5, 2}, {4, 3}, {4, 4}, {5, 4}}, 6, 9, 400
	if *thorough {
		shapes, openings, mostFree, sample = append(shapes, shape{6, 4}, shape{5, 5}, shape{9, 3}, shape{6, 6}), 60, 11, 8000
	}
	a := &auditor{T: t, random: rand.New(rand.NewPCG(5, 6)), checked: map[string]int{}}
	for _, sh := range shapes {
		a.oracle = oracle{}
		empty, _ := newPosition(emptyGame(t, sh.width, sh.height, 1).Board(), 1)
		prover := newProof(empty, sh, 1, 8<<20).provers[0]
		for opening := range openings {
			prover.quota = prover.work + 2000
			prover.prove(randomOpening(empty, opening%(empty.empty.count()/2), a.random), unlimited, unlimited)
		}
		audited := 0
		for e := range prover.table.costlierThan(0) {
			p := position{e.own, e.opp, empty.empty.minus(e.own.or(e.opp))}
			if p.empty.count() <= mostFree && audited < sample {
				audited++
				a.check("search", p, e.verdict())
				a.checkRules(prover, p)
			}
		}
	}
	for _, rule := range []string{"search", "precedent", "self-atari", "forced reply", "ladder", "count for the mover", "count against the mover"} {
		if a.checked[rule] < 10 || a.checked[rule+" zone"] < 10 {
			t.Errorf("%s was hardly tested", rule)
		}
	}
	t.Log(a.checked)
}

// randomOpening plays up to so many moves that leave nothing in atari.
func randomOpening(p position, moves int, random *rand.Rand) position {
	for range moves {
		if next := p.place(pick(p.empty, random)); eachChainHasTwo(next.own, next.empty) && eachChainHasTwo(next.opp, next.empty) {
			p = next
		}
	}
	return p
}

// TestProverAgreesInEveryPosition covers symmetry too, which needs few stones.
func TestProverAgreesInEveryPosition(t *testing.T) {
	shapes := []shape{{1, 1}, {2, 2}, {6, 1}, {3, 2}, {2, 4}, {3, 3}}
	if *thorough {
		shapes = append(shapes, shape{5, 2}, shape{4, 3}, shape{2, 7}, shape{5, 3})
	}
	for _, sh := range shapes {
		empty, _ := newPosition(emptyGame(t, sh.width, sh.height, 1).Board(), 1)
		prover, o, seen := newProof(empty, sh, 1, 1<<20).provers[0], oracle{}, map[position]bool{}
		prover.quota = 1 << 62
		var visit func(p position)
		visit = func(p position) {
			if seen[p] || !p.everyChainBreathes() || p.capture() != noCell {
				return
			}
			seen[p] = true
			v, move := prover.prove(p, unlimited, unlimited)
			if !v.proven() || v.isWon() != o.wins(p) || v.isWon() && o.wins(p.place(move.set())) {
				t.Fatalf("got %+v and move %v for %v", v, move.point(), p)
			}
			for free := p.empty; free.any(); free = free.rest() {
				visit(p.place(free.one()))
			}
		}
		visit(empty)
	}
}
