package search

// The techniques are those that David Wu published for KataGo. Utility is +1 for
// a certain win and -1 for a certain loss, plus the score's share. Weight is
// visits, counted by how sure the network was of each.

// Values are those of the search's numbers that tools/tune can fit to a network.
type Values struct {
	// Explore is the bonus of a move that has had less than its share of visits.
	// At the root it is RootExplore times as much.
	Explore, RootExplore float64
	// SpreadEffect, from 0 to 1, scales exploration by how much a node's utilities have varied.
	SpreadEffect float64
	// An untried move is taken to be UntriedPenalty worse than its parent, once the
	// tried ones hold all the policy. At the root it is half as much.
	UntriedPenalty float64
	// The policy is raised to the power of Sharpness, or at the root of RootSharpness.
	Sharpness, RootSharpness float64
	// RootOptimism is the root's share of the optimistic policy, from 0 to 1.
	RootOptimism float64
	// Score is the most that points are worth, measured from the score expected at the root.
	Score float64
	// BiasCorrection is how much of the error found below one local shape is taken
	// off other evaluations of that shape.
	BiasCorrection float64
	// The move chosen has the best utility less BoundErrors standard errors.
	BoundErrors float64
	// WalkerLoss is the weight of the loss that a walker counts as while it is under way.
	WalkerLoss float64
}

// Published holds KataGo's values. Reviews, lessons and counts are calibrated on them.
var Published = Values{
	Explore: 1, RootExplore: 1, SpreadEffect: 0.85, UntriedPenalty: 0.2, Sharpness: 1, RootSharpness: 1,
	RootOptimism: 0.2, Score: movingScoreUtility, BiasCorrection: 0.45, BoundErrors: 5, WalkerLoss: 1,
}

const (
	// Exploration grows with the logarithm of a node's weight in units of exploreSpan.
	exploreGrowth = 0.45
	exploreSpan   = 500

	// A node's spread of utilities is set against usualSpread, which counts for so many visits.
	usualSpread       = 0.4
	usualSpreadWeight = 2

	// The score is worth up to fixedScoreUtility measured from a tie, and up to
	// movingScoreUtility measured from the score expected at the root, so that
	// points matter however far ahead or behind. The scales are in board widths.
	fixedScoreUtility  = 0.1
	fixedScoreScale    = 2.0
	movingScoreUtility = 0.3
	movingScoreScale   = 0.75
	centerShrink       = 0.8 // draws the expected score towards a tie
	maxUtility         = 1 + fixedScoreUtility + movingScoreUtility

	// The optimistic policy favours moves that might turn out unexpectedly
	// well. Its share is from 0 to 1.
	optimism = 1.0

	// An evaluation weighs about unitError over the error that the network
	// expects of it, and at most maxWeight.
	unitError = 0.25
	maxWeight = 8

	// A move that is worse by much more than noiseScale than those that the
	// policy prefers counts for no more than noiseAllowance times its share.
	noiseScale     = 0.15
	noiseAllowance = 2

	// A node counts in the bias of its shape by this power of its weight.
	biasWeightExponent = 0.85

	// The move chosen has at least boundMinShare of the heaviest move's weight.
	boundMinShare = 0.15

	// A move that has all the visits deserves plainThought times the usual time, and
	// rivalThought more if others had them all. A decided game gets decidedThought of that.
	plainThought   = 0.5
	rivalThought   = 3
	decidedThought = 0.4

	// Options.RootNoise raises the policy's temperature by so many times itself.
	noiseFlattening = 4

	// minPrior keeps every legal move possible, and every weight above zero.
	minPrior = 1e-12

	// keptMoves is how many moves are remembered of a position below the root.
	keptMoves = 40

	// defaultMaxNodes is about 100 MB on 19×19.
	defaultMaxNodes = 100_000
)
