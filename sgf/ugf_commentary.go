package sgf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
)

// notes gathers lines for the nodes that they are about; those for nil are dropped.
type notes map[*Node][]string

func (texts notes) writeComments() {
	delete(texts, nil)
	for n, lines := range texts {
		n.Set("C", strings.Join(append(n.Values("C"), lines...), "\n"))
	}
}

// command splits a line such as ".Text,12" into its name and its first four numbers.
func command(text string) (name string, numbers [4]int) {
	fields := strings.SplitN(text, ",", len(numbers)+2)
	for i, field := range fields[1:min(len(fields), len(numbers)+1)] {
		numbers[i], _ = strconv.Atoi(field)
	}
	return fields[0], numbers
}

// readFigures reads a professional commentary: ".Text,MOVE" up to ".EndText",
// with labels as ".#,COLUMN,ROW,TEXT". A ".Fig" is a position of its own, which
// need not arise in the game, and so has no place in the tree.
func (g ugfGame) readFigures(lines []line) {
	mainLine, texts, labels := slices.Collect(g.Root.MainLine()), notes{}, notes{}
	var about *Node
	inFigure := false
	for _, l := range lines {
		switch name, numbers := command(l.text); {
		case name == ".Fig":
			if inFigure = true; !g.Repairs.has("figures") {
				g.Repairs.add("figures", g.place(l.start)...)
			}
		case inFigure:
			inFigure = name != ".EndFig"
		case name == ".Text" && uint(numbers[0]) < uint(len(mainLine)):
			about = mainLine[numbers[0]]
		case name == ".EndText":
			about = nil
		case name == ".#":
			fields := strings.SplitN(l.text, ",", 4)
			if point, ok := g.point(numbers[0], numbers[1]); ok && len(fields) == 4 {
				labels[about] = append(labels[about], point.String()+":"+fields[3])
			}
		default:
			texts[about] = append(texts[about], l.text)
		}
	}
	delete(labels, nil)
	for n, values := range labels {
		n.Set("LB", values...)
	}
	texts.writeComments()
}

// readReview adds the variations and comments of a review. Its tree repeats the
// game as "NODE,ID,COLOUR,COLUMN,ROW", with each variation after the node that it leaves.
func (g ugfGame) readReview(tree, comments []line) {
	at, byID, youngest := g.Root, map[int]*Node{}, map[*Node]*Node{}
	var forks []*Node
	for _, l := range tree {
		switch name, numbers := command(l.text); {
		case name == "VARIATION":
			if forks = append(forks, at); len(forks) == 1 && at.child == nil {
				at.AddChild() // or the variation would become part of the game
			}
		case name == "VARIATIONEND" && len(forks) > 0:
			at, forks = forks[len(forks)-1], forks[:len(forks)-1]
		case name == "NODE":
			if color := numbers[1]; color == 1 || color == 2 {
				point, _ := g.point(numbers[2], numbers[3])
				m := moveOf("BW"[color-1:color], point)
				if len(forks) > 0 {
					at = addMove(at, m, youngest)
				} else if next := at.child; next != nil && holds(next, m) {
					at = next
				}
			}
			byID[numbers[0]] = at
		}
	}
	texts := notes{}
	var about *Node
	for _, l := range comments {
		if name, numbers := command(l.text); name == ".Comment" {
			about = byID[numbers[0]]
		} else {
			texts[about] = append(texts[about], l.text)
		}
	}
	texts.writeComments()
}

func holds(n *Node, m board.Move) bool {
	held, _ := n.Move()
	return held == m
}

// addMove is AddChild without its walk along the children, of which youngest has the last.
func addMove(parent *Node, m board.Move, youngest map[*Node]*Node) *Node {
	n := &Node{parent: parent}
	if elder := cmp.Or(youngest[parent], parent.child); elder != nil {
		elder.sibling = n
	} else {
		parent.child = n
	}
	n.SetMove(m)
	youngest[parent] = n
	return n
}
