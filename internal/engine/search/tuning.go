package search

// The techniques and their values are those that David Wu published for KataGo,
// whose networks this search runs. Utility is +1 for a certain win and -1 for a
// certain loss, plus the score's share. Weight is visits, counted by how sure
// the network was of each.
const (
	// Exploration is exploreBase, and grows with the logarithm of a node's
	// weight in units of exploreSpan. Useful from 0.7 to 1.5.
	exploreBase   = 1.0
	exploreGrowth = 0.45
	exploreSpan   = 500

	// Exploration is scaled by how much a node's utilities have varied, against
	// usualSpread, which counts for so many visits. Useful from 0 (off) to 1.
	spreadEffect      = 0.85
	usualSpread       = 0.4
	usualSpreadWeight = 2

	// An untried move is taken to be this much worse than its parent, once the
	// tried ones hold all the policy.
	untriedPenalty     = 0.2
	rootUntriedPenalty = 0.1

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
	optimism     = 1.0
	rootOptimism = 0.2

	// An evaluation weighs about unitError over the error that the network
	// expects of it, and at most maxWeight.
	unitError = 0.25
	maxWeight = 8

	// A move that is worse by much more than noiseScale than those that the
	// policy prefers counts for no more than noiseAllowance times its share.
	noiseScale     = 0.15
	noiseAllowance = 2

	// biasCorrection is how much of the error found below one local shape is
	// taken off other evaluations of that shape. Useful from 0 (off) to 0.5.
	biasCorrection     = 0.45
	biasWeightExponent = 0.85

	// The move chosen has the best utility less so many standard errors, among
	// those with at least boundMinShare of the heaviest move's weight.
	boundErrors   = 5
	boundMinShare = 0.15

	// Options.RootNoise raises the policy's temperature by so many times itself.
	noiseFlattening = 4

	// minPrior keeps every legal move possible, and every weight above zero.
	minPrior = 1e-12

	// keptMoves is how many moves are remembered of a position below the root.
	keptMoves = 40

	// defaultMaxNodes is about 100 MB on 19×19.
	defaultMaxNodes = 100_000
)
