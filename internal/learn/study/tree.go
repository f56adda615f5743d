package study

import (
	"fmt"
	"regexp"
	"slices"

	"tengen/internal/store/saved"
	"tengen/sgf"
)

// tree is a record whose nodes are numbered. It changes only by steps, and an
// edit takes them as loading replays them, so what is shown is what is stored.
type tree struct {
	Record *sgf.Record
	// sizes counts each node with those below it, so that finding one skips whole branches.
	sizes map[*sgf.Node]int
	// bytes is at least the length of the text, with all that could be restored.
	bytes int
	// recorded is as in saved.Study.
	recorded bool
	// removals can be undone, the last first.
	removals []removal

	// pending holds the steps of the edit in hand. They left the first head nodes alone, and the last tail.
	pending    saved.StudyEdit
	head, tail int
}

type removal struct {
	node, parent *sgf.Node
	place        int
}

// stepBytes is more than the brackets, names and line breaks that a step or a value adds to the text.
const stepBytes = 8

func newTree(r *sgf.Record, stored saved.Study) tree {
	nodes := slices.Collect(r.Root.All())
	t := tree{Record: r, sizes: make(map[*sgf.Node]int, len(nodes)), bytes: len(stored.SGF), recorded: stored.Recorded}
	for _, n := range slices.Backward(nodes) {
		if t.sizes[n]++; n != r.Root {
			t.sizes[n.Parent()] += t.sizes[n]
		}
	}
	return t
}

func (t *tree) len() int { return t.sizes[t.Record.Root] }

// Node returns the node of that number.
func (t *tree) Node(number int) (*sgf.Node, error) {
	if number < 0 || number >= t.len() {
		return nil, ErrNoNode
	}
	n := t.Record.Root
	for number > 0 {
		number--
		for _, n = range n.Children() {
			if number < t.sizes[n] {
				break
			}
			number -= t.sizes[n]
		}
	}
	return n, nil
}

// number is the inverse of Node. It is -1 for nil, the root's parent.
func (t *tree) number(n *sgf.Node) int {
	number := -1
	for ; n != nil; n = n.Parent() {
		number++
		if parent := n.Parent(); parent != nil && parent.Next() != n {
			siblings := parent.Children()
			for _, elder := range siblings[:slices.Index(siblings, n)] {
				number += t.sizes[elder]
			}
		}
	}
	return number
}

// take makes a step of the edit in hand, and returns the node that it changed or brought in.
func (t *tree) take(n *sgf.Node, step saved.Step) *sgf.Node {
	step.Node = t.number(n)
	t.pending = append(t.pending, step)
	n = t.apply(n, step)
	switch step.Type {
	case saved.SetProperty:
		t.touch(step.Node, 1)
	case saved.RemoveNode, saved.DropNode:
		t.touch(step.Node, 0)
	case saved.PromoteNode:
		t.touch(0, t.len())
	default:
		t.touch(t.number(n), t.sizes[n])
	}
	return n
}

func (t *tree) touch(first, count int) {
	t.head, t.tail = min(t.head, first), min(t.tail, t.len()-first-count)
}

// set is sgf.Node.Set as a step.
func (t *tree) set(n *sgf.Node, id string, values ...string) {
	if !slices.Equal(n.Values(id), values) {
		t.take(n, saved.Step{Type: saved.SetProperty, Property: id, Values: values})
	}
}

var propertyName = regexp.MustCompile(`^[A-Z]+$`)

// replay makes a stored step, which may be damaged.
func (t *tree) replay(step saved.Step) error {
	n, err := t.Node(step.Node)
	possible := map[saved.StepType]bool{
		saved.AddChild: true, saved.PromoteNode: true, saved.SetProperty: propertyName.MatchString(step.Property),
		saved.RemoveNode: step.Node > 0, saved.DropNode: step.Node > 0, saved.RestoreNode: len(t.removals) > 0,
	}
	if err != nil || !possible[step.Type] {
		return fmt.Errorf("the step %q cannot be made at node %d", step.Type, step.Node)
	}
	t.apply(n, step)
	return nil
}

func (t *tree) apply(n *sgf.Node, step saved.Step) *sgf.Node {
	t.bytes += stepBytes
	switch step.Type {
	case saved.AddChild:
		n = n.AddChild()
		t.grow(n, 1)
	case saved.SetProperty:
		n.Set(step.Property, step.Values...)
		for _, value := range step.Values {
			t.bytes += stepBytes + 2*len(value) // each character may be escaped
		}
	case saved.RemoveNode:
		t.removals = append(t.removals, removal{n, n.Parent(), slices.Index(n.Parent().Children(), n)})
		fallthrough
	case saved.DropNode:
		t.grow(n.Parent(), -t.sizes[n])
		n.Remove()
	case saved.RestoreNode:
		last := t.removals[len(t.removals)-1]
		n, t.removals = last.node, t.removals[:len(t.removals)-1]
		last.parent.InsertChild(last.place, n)
		t.grow(last.parent, t.sizes[n])
	case saved.PromoteNode:
		n.Promote()
		t.recorded = false // the main line is now the player's own, to go on with
	}
	return n
}

// grow adds to the size of n, and of each node above it.
func (t *tree) grow(n *sgf.Node, by int) {
	for ; n != nil; n = n.Parent() {
		t.sizes[n] += by
	}
}
