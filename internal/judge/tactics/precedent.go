package tactics

var remembered = 64

// precedent is a settled node's position, as far as its zone.
type precedent struct {
	zone   mask
	stones [2]mask
	node   int32
}

// precedents holds the latest results, by mover. They settle any position that agrees with them.
type precedents struct {
	latest [2][]precedent
	count  [2]int
}

func (t *prover) remember(i int32) {
	n := &t.nodes[i]
	if n.ko != pass || n.zone == t.all {
		return
	}
	p := precedent{n.zone, [2]mask{n.stones[attacker] & n.zone, n.stones[defender] & n.zone}, i}
	if list := &t.latest[n.mover]; len(*list) < remembered {
		*list = append(*list, p)
	} else {
		(*list)[t.count[n.mover]%remembered] = p
	}
	t.count[n.mover]++
}

func (t *prover) recall(s *situation) *node {
	if s.ko != pass {
		return nil
	}
	list := t.latest[s.mover]
	for i := len(list) - 1; i >= 0; i-- {
		p := &list[i]
		if (s.stones[attacker]&p.zone^p.stones[attacker])|(s.stones[defender]&p.zone^p.stones[defender]) != 0 {
			continue
		}
		n := &t.nodes[p.node]
		if n.marked == s.marked && n.holdsUnder(t.brief, s.spent) {
			return n
		}
	}
	return nil
}

// holdsUnder reports whether a settled node's result stands under a brief, with so many ko threats spent.
func (n *node) holdsUnder(b brief, spent uint8) bool {
	winner := n.winner()
	if winner != n.brief.prover && winner == b.prover {
		return false // endless play no longer wins
	}
	return threats(b, spent, winner) >= threats(n.brief, n.spent, winner)
}

// threats counts the ko threats that a side has left, or those of the other as negative.
func threats(b brief, spent uint8, s side) int {
	if b.master == s {
		return koThreats - int(spent)
	}
	return int(spent) - koThreats
}
