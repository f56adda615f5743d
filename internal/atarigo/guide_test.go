package atarigo

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"tengen/board"
)

func valueAfresh(sh shape, p position) float32 {
	v := newView(&p)
	return newGuide(shipped(), sh).value(&p, &v)
}

func TestNetworkMatchesPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	wild, noise := new(Weights), make([]byte, len(shippedWeights))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if n, err := binary.Decode(noise, binary.LittleEndian, wild); err != nil || n != len(noise) {
		t.Fatal(n, err)
	}
	if read := new(Weights); binary.Read(bytes.NewReader(shippedWeights), binary.LittleEndian, read) != nil || *newNetwork(read) != *shipped() {
		t.Fatal("guide.bin is not read as it was written")
	}
	some := func() (rows []uint16) {
		for range random.IntN(40) {
			rows = append(rows, uint16(random.IntN(InputRows)))
		}
		return rows
	}
	for _, n := range []*network{shipped(), newNetwork(wild)} {
		var fast, plain sums
		for range 200 {
			plus, minus, shapes := some(), some(), append(some(), ShapeRows-1)
			if got, want := n.output(&fast, plus, minus, shapes), n.outputPlain(&plain, plus, minus, shapes); got != want || fast != plain {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
}

func TestGuideIgnoresItsPastAndTheBoardsTurning(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 20))
	for _, sh := range []shape{{4, 3}, {6, 6}, {7, 6}, {7, 7}, {9, 9}} {
		g := newGuide(shipped(), sh)
		for i := range 30 {
			p := randomOpening(position{empty: sh.cells()}, 4*i, random)
			v, symmetry, turned := newView(&p), board.Symmetry(i%symmetries), shape{}
			turned.width, turned.height = symmetry.Size(sh.width, sh.height)
			image := position{sh.mirror(p.own, symmetry), sh.mirror(p.opp, symmetry), sh.mirror(p.empty, symmetry)}
			if got, want := g.value(&p, &v), valueAfresh(turned, image); got != want {
				t.Fatalf("got %v, want %v for %v", got, want, p)
			}
		}
	}
}

func TestGuideKnowsWhoWinsEndings(t *testing.T) {
	games, right, all := NewPractice(7, 7, 99, func(Lesson) {}), 0, 0
	games.table = newProofTable(segmentBytes)
	judge := newProof(position{}, games.shape, 1, 1<<20).provers[0]
	for all < 60 {
		games.play(position{empty: games.shape.cells()}, func(p position, _ float32) {
			if p.empty.count()%8 != 0 || p.empty.count() > 32 || !eachChainHasTwo(p.own, p.empty) {
				return
			}
			judge.quota = judge.work + 200
			if v, _ := judge.prove(p, unlimited, unlimited); v.proven() {
				if all++; v.isWon() == (valueAfresh(games.shape, p) > 0) {
					right++
				}
			}
		})
	}
	if right < all*9/10 {
		t.Errorf("it was right in %d of %d", right, all)
	}
}

func TestFittedTermsAreThoseOfTheEvaluation(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 24))
	weights := append([]int{areaValue, libertyValue, -groupCost, -campCost}, chainValue[1:]...)
	for moves := range 40 {
		r := race{randomOpening(position{empty: shape{7, 7}.cells()}, moves, random), 1, 1, noCell}
		ours, theirs, want := newSurvey(r.own, r.empty, 1), newSurvey(r.opp, r.empty, 1), 0
		for i, term := range r.terms() {
			want += weights[i] * term
		}
		if got := r.evaluate(&ours, &theirs); got != want {
			t.Fatalf("got %d, want %d for %v", got, want, r.position)
		}
	}
}

func TestEveryRingAndCrossHasARowOfItsOwn(t *testing.T) {
	n := shapeNumbers()
	if rings, crosses := slices.Max(n.rings), slices.Max(n.crosses); rings != firstCross-1 || crosses != firstChain-1 {
		t.Errorf("the last are %d and %d", rings, crosses)
	}
}
