package saved

import "tengen/sgf"

// Study is a stored record on the study board: a text, and the edits since it was written.
type Study struct {
	ID, Owner string
	// Version is the number of edits so far, those in Edits included.
	Version int
	// SGF is one game, in UTF-8.
	SGF   string
	Edits []StudyEdit
	// Recorded says that SGF's main line is a game that came with the record, and ends where that did.
	Recorded bool
	// Repairs lists what was mended when its file was opened.
	Repairs sgf.Repairs
}

// StudyEdit is what an edit did to the tree. It holds no decision, so other rules replay it alike.
type StudyEdit []Step

// StepType says what a step does.
type StepType string

// What can be done to a study's tree.
const (
	AddChild    StepType = "add"     // Node gets an empty last child
	SetProperty StepType = "set"     // Node's Property gets Values, or goes if there are none
	RemoveNode  StepType = "remove"  // Node goes, with all below it
	DropNode    StepType = "drop"    // the same, for good
	RestoreNode StepType = "restore" // the last removal still standing is undone
	PromoteNode StepType = "promote" // Node joins the main line
)

// Step is one change to a tree. Node is a place in the order of writing, after the steps before.
type Step struct {
	Type     StepType `json:"type"`
	Node     int      `json:"node,omitzero"`
	Property string   `json:"property,omitzero"`
	Values   []string `json:"values,omitempty"`
}
