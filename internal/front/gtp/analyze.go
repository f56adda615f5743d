package gtp

import (
	"cmp"
	"context"
	"math"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/player"
	"tengen/internal/protocol"
)

// defaultInterval is between reports, when the client names none.
const defaultInterval = time.Second

// analyzeOptions are the arguments of the four analysis commands.
type analyzeOptions struct {
	color        board.Color
	interval     time.Duration
	minMoves     int
	maxMoves     int
	rootInfo     bool
	detail       search.Detail
	restrictions []search.Restriction
	unsupported  []string // asked for, and left out of the reports
}

// A format writes one report, from the mover's view, as a line.
type format func(*board.Board, search.Snapshot, analyzeOptions) string

func (s *session) leelaAnalyze(ctx context.Context, args *arguments) (string, error) {
	return s.analyze(ctx, args, leelaLine)
}

func (s *session) kataAnalyze(ctx context.Context, args *arguments) (string, error) {
	return s.analyze(ctx, args, kataLine)
}

func (s *session) leelaGenMoveAnalyze(ctx context.Context, args *arguments) (string, error) {
	return s.genMoveAnalyze(ctx, args, leelaLine)
}

func (s *session) kataGenMoveAnalyze(ctx context.Context, args *arguments) (string, error) {
	return s.genMoveAnalyze(ctx, args, kataLine)
}

// analyze reports until more input comes. It is at full strength whatever the level.
func (s *session) analyze(ctx context.Context, args *arguments, line format) (_ string, err error) {
	options := s.analyzeOptions(args)
	if err := args.done(); err != nil {
		return "", err
	}
	s.beginReports(options)
	s.interruptibly(ctx, onInputOrEnd, func(ctx context.Context) {
		_, err = s.Engine.Search(ctx, engine.Ticket{Priority: engine.Analysis}, engine.Request{
			Game: s.game, Mover: options.color, Restrictions: options.restrictions, Tree: s.tree,
			Detail: options.detail, Every: options.interval, Progress: s.reporter(line, options),
		})
	})
	return "", err
}

// genMoveAnalyze reports while it thinks, and ends with "play" and the move. More
// input makes it play at once.
func (s *session) genMoveAnalyze(ctx context.Context, args *arguments, line format) (string, error) {
	options := s.analyzeOptions(args)
	if err := args.done(); err != nil {
		return "", err
	}
	report := s.reporter(line, options)
	s.beginReports(options)
	vertex, last, err := s.move(ctx, options.color, player.Turn{
		Restrictions: options.restrictions, Detail: options.detail, Every: options.interval, Progress: report,
	}, onInput)
	if err != nil {
		return "", err
	}
	report(last)
	return "play " + vertex, nil
}

// beginReports opens the reply. A warning has a line of its own, which clients
// pass over as they do all but "info" and "play".
func (s *session) beginReports(options analyzeOptions) {
	s.stream("")
	for _, name := range options.unsupported {
		s.stream(s.warning("not supported, and left out: " + name))
	}
}

// reporter copies the board, since the last report follows the move.
func (s *session) reporter(line format, options analyzeOptions) func(search.Snapshot) {
	b := *s.game.Board()
	return func(snapshot search.Snapshot) {
		if snapshot.Candidates = listed(&b, snapshot, options); len(snapshot.Candidates) > 0 {
			s.stream(line(&b, snapshot, options))
		}
	}
}

func (s *session) analyzeOptions(args *arguments) analyzeOptions {
	options := analyzeOptions{color: s.game.ToMove(), maxMoves: math.MaxInt}
	centiseconds := 0
	if args.more() {
		if _, ok := protocol.ParseColor(args.words[0]); ok {
			options.color = args.color()
		}
	}
	if args.more() && isCount(args.words[0]) {
		centiseconds = args.count()
	}
	for args.more() {
		switch name := args.word(); strings.ToLower(name) {
		case "interval":
			centiseconds = args.count()
		case "minmoves":
			options.minMoves = args.count()
		case "maxmoves":
			options.maxMoves = args.count()
		case "rootinfo":
			options.rootInfo = args.boolean()
		case "ownership":
			options.detail.Ownership = args.boolean()
		case "movesownership":
			options.detail.MoveOwnership = args.boolean()
		case "avoid", "allow":
			options.restrictions = append(options.restrictions, restriction(args, strings.EqualFold(name, "allow")))
		case "pvvisits", "pvedgevisits", "ownershipstdev", "movesownershipstdev", "noresultvalue":
			if args.boolean() { // their clients do without, but would stop at an error
				options.unsupported = append(options.unsupported, name)
			}
		default:
			args.reject(name, "an option")
		}
	}
	options.detail.Policy = options.minMoves > 0
	options.interval = cmp.Or(time.Duration(centiseconds)*10*time.Millisecond, defaultInterval)
	return options
}

// restriction reads "COLOR VERTEX,VERTEX,… DEPTH". Leela Zero also takes a
// rectangle, "A1:C3", and "resign" for a vertex.
func restriction(args *arguments, allow bool) search.Restriction {
	r := search.Restriction{Color: args.color(), Allow: allow}
	var points board.Set
	for item := range strings.SplitSeq(args.word(), ",") {
		switch first, second, isRectangle := strings.Cut(item, ":"); {
		case item == "" || strings.EqualFold(item, resign):
		case isRectangle:
			from, to := args.parseVertex(first), args.parseVertex(second)
			for p := range args.board.Points() {
				if (p.X()-from.X())*(p.X()-to.X()) <= 0 && (p.Y()-from.Y())*(p.Y()-to.Y()) <= 0 {
					points.Add(p)
				}
			}
		default:
			points.Add(args.parseVertex(item))
		}
	}
	r.Points, r.Depth = points.Points(), args.count()
	return r
}
