package tactics

// remembered is how many results are kept for each mover. More cost more to look through than they save.
const remembered = 128

// precedent is a settled node's position, as far as its zone.
type precedent struct {
	zone   mask
	stones [2]mask
	node   int32
}

// precedents holds the latest results, by mover. They settle any position that agrees with them.
type precedents struct {
	latest [2][remembered]precedent
	count  [2]int
}

func (t *prover) remember(i int32) {
	if n := &t.nodes[i]; n.ko == pass && n.zone != t.all {
		t.latest[n.mover][t.count[n.mover]%remembered] = precedent{n.zone, [2]mask{n.stones[attacker] & n.zone, n.stones[defender] & n.zone}, i}
		t.count[n.mover]++
	}
}

// recall returns a node whose result holds in the situation, or nil.
func (t *prover) recall(s *situation) *node {
	if s.ko != pass {
		return nil
	}
	list, attackers, defenders := t.latest[s.mover][:min(remembered, t.count[s.mover])], s.stones[attacker], s.stones[defender]
	for i := range list {
		if p := &list[i]; (attackers&p.zone^p.stones[attacker])|(defenders&p.zone^p.stones[defender]) == 0 {
			if n := &t.nodes[p.node]; n.marked == s.marked && n.holdsUnder(t.brief, s.spent) {
				return n
			}
		}
	}
	return nil
}
