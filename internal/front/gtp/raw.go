package gtp

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

// usualOptimism is KataGo's default, so that the two programs print the same policy.
const usualOptimism = 0.2

// rawNetwork prints the network's own output, with no search, in KataGo's layout.
func (s *session) rawNetwork(ctx context.Context, args *arguments) (string, error) {
	first, last := 0, board.Symmetries-1
	if word := args.word(); !strings.EqualFold(word, "all") {
		symmetry, err := strconv.Atoi(word)
		if err != nil || symmetry < first || symmetry > last {
			args.reject(word, "a symmetry")
		}
		first, last = symmetry, symmetry
	}
	optimism := usualOptimism
	if args.more() {
		optimism = min(max(args.number(), 0), 1)
	}
	if err := args.done(); err != nil {
		return "", err
	}
	var text strings.Builder
	for symmetry := first; symmetry <= last; symmetry++ {
		out, err := s.Engine.Evaluate(ctx, engine.Ticket{}, s.game, network.Query{Symmetry: symmetry})
		if err != nil {
			return "", err
		}
		blend(out, optimism)
		fmt.Fprintf(&text, "symmetry %d\n", symmetry)
		s.writeRawValues(&text, out)
		s.writeRawBoards(&text, out)
	}
	return strings.TrimSpace(text.String()), nil
}

// blend moves the policy's logits towards the optimistic policy's.
func blend(out *network.Output, optimism float64) {
	var sum float32
	for i, plain := range out.Policy {
		out.Policy[i] = float32(math.Pow(float64(plain), 1-optimism) * math.Pow(float64(out.Optimistic[i]), optimism))
		sum += out.Policy[i]
	}
	for i := range out.Policy {
		out.Policy[i] /= sum
	}
}

// forWhite is the factor that turns the mover's view into White's.
func (s *session) forWhite() float32 {
	if s.game.ToMove() == board.White {
		return 1
	}
	return -1
}

func (s *session) writeRawValues(text *strings.Builder, out *network.Output) {
	sign, win, loss := s.forWhite(), out.Win, out.Loss
	if sign < 0 {
		win, loss = loss, win
	}
	valueError, scoreError := out.ValueError, out.ScoreError
	if !s.Engine.Network().HasErrorEstimates() {
		valueError, scoreError = -1, -1
	}
	fmt.Fprintf(text, "whiteWin %.6f\nwhiteLoss %.6f\nnoResult %.6f\n", win, loss, out.NoResult)
	fmt.Fprintf(text, "whiteLead %.3f\nwhiteScoreSelfplay %.3f\nwhiteScoreSelfplaySq %.3f\n",
		sign*out.Lead, sign*out.ScoreMean, out.ScoreMean*out.ScoreMean+out.ScoreDeviation*out.ScoreDeviation)
	fmt.Fprintf(text, "varTimeLeft %.3f\nshorttermWinlossError %.3f\nshorttermScoreError %.3f\n", out.TimeLeft, valueError, scoreError)
}

func (s *session) writeRawBoards(text *strings.Builder, out *network.Output) {
	b := s.game.Board()
	policy := func(i int) string {
		if out.Policy[i] == 0 {
			return "    NAN "
		}
		return fmt.Sprintf("%8.6f ", out.Policy[i])
	}
	rows := func(name string, cell func(int) string) {
		text.WriteString(name + "\n")
		for i := range b.Area() {
			text.WriteString(cell(i))
			if (i+1)%b.Width() == 0 {
				text.WriteByte('\n')
			}
		}
	}
	rows("policy", policy)
	text.WriteString("policyPass " + policy(b.Area()) + "\n")
	rows("whiteOwnership", func(i int) string { return fmt.Sprintf("%9.7f ", s.forWhite()*out.Ownership[i]) })
}
