package lesson

import "tengen/internal/judge/tactics"

// Input is the way in which a step is answered.
type Input string

// The inputs.
const (
	Move       Input = "move"
	MoveOrPass Input = "move_or_pass"
	Select     Input = "select" // tap points until all are found
	Pick       Input = "pick"   // play at one of the lettered points
	Choose     Input = "choose"
	StartGame  Input = "game"
)

// task is a kind of thing to do in a position.
type task struct {
	input Input
	// needs and takes are the fields that a step must and may have, beside the common ones.
	needs, takes []string
	hasTarget    bool
	// byTeacher says that the answer is the teacher's opinion, and cannot be proved.
	byTeacher bool
	judge     func(*Step, Attempt) (Response, error)
	// suggest adds a right answer to an attempt. Without it, every answer is tried.
	suggest func(*Step, Attempt) (Attempt, error)
	// confirm holds the teacher of a whole-board task to the engines' findings.
	confirm func(*Step, Findings) error
}

var (
	choiceFields = []string{"choices", "answer"}
	countFields  = []string{"scoring", "komi", "prisoners"}
)

var tasks = map[string]task{
	"place": {input: Move, takes: []string{"replies", "territory"}, byTeacher: true, judge: oneMove(judgePlace)},
	"take":  {input: Move, hasTarget: true, judge: oneMove(judgeTake)},
	"atari": {input: Move, takes: []string{"answered"}, hasTarget: true, judge: oneMove(judgeAtari)},
	"try":   {input: Move, needs: []string{"refusal"}, judge: judgeTry},
	"pass":  {input: MoveOrPass, takes: []string{"scoring"}, judge: oneMove(judgePass)},

	"capture": fight(tactics.Capture),
	"escape":  fight(tactics.Escape),
	"kill":    fight(tactics.Kill),
	"live":    fight(tactics.Live),
	"connect": fight(tactics.Connect),
	"cut":     fight(tactics.Cut),
	"race":    fight(tactics.Race),
	"threat":  {input: Move, needs: []string{"goal"}, takes: []string{"replies"}, hasTarget: true, judge: oneMove(judgeThreat)},
	"endgame": {input: MoveOrPass, judge: judgeEndgame, suggest: suggestEndgame},

	"find-liberties":  finding(libertiesOfTarget, missLiberty),
	"find-atari":      finding(chainsInAtari, missAtari),
	"find-self-atari": finding(selfAtariPoints, missSelfAtari),
	"find-forbidden":  finding(forbiddenPoints, missForbidden),
	"find-false-eyes": finding(falseEyes, missFalseEye),
	"find-neutral":    finding(neutralPoints, missArea),
	"find-territory":  finding(territories, missArea),
	"find-dead":       finding(deadGroups, missDead),

	"count-liberties": {input: Choose, needs: choiceFields, hasTarget: true, judge: question(countLiberties)},
	"count":           {input: Choose, needs: choiceFields, takes: countFields, judge: question(countScore)},
	"winner":          {input: Choose, needs: choiceFields, takes: countFields, judge: question(findWinner)},
	"status":          {input: Choose, needs: choiceFields, hasTarget: true, judge: question(readStatus)},
	"swing":           {input: Choose, needs: choiceFields, judge: question(countSwing)},
	"fact":            {input: Choose, needs: choiceFields, byTeacher: true, judge: question(teachersWord)},
	"outcome": {
		input: Choose, needs: []string{"goal", "choices", "answer"},
		hasTarget: true, judge: question(readOutcome),
	},

	"best":     {input: Move, takes: []string{"then", "follow"}, judge: judgeChoice, confirm: confirmChoice},
	"pick":     {input: Pick, needs: []string{"letters"}, takes: []string{"then", "follow"}, judge: judgeChoice, confirm: confirmChoice},
	"weakest":  surveyed(weakestGroup, "not_weakest", []string{"letters"}, nil),
	"ahead":    surveyed(whoIsAhead, "likely_totals", nil, []string{"komi"}),
	"estimate": surveyed(nearestEstimate, "likely_territory", nil, nil),

	"game": {input: StartGame, needs: []string{"game"}, judge: func(*Step, Attempt) (Response, error) { return Response{Verdict: Right}, nil }},
}
