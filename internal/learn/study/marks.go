package study

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/sgf"
)

// Shape is something drawn on a point.
type Shape string

// The shapes.
const (
	Triangle Shape = "triangle"
	Square   Shape = "square"
	Circle   Shape = "circle"
	Cross    Shape = "cross"
)

// shapeProperties gives each shape's SGF property.
var shapeProperties = map[Shape]string{Triangle: "TR", Square: "SQ", Circle: "CR", Cross: "MA"}

// Marks is what a node draws on the board.
type Marks struct {
	Shapes    map[board.Point]Shape  `json:"shapes"`    // by point
	Labels    map[board.Point]string `json:"labels"`    // by point
	Territory map[string]board.Set   `json:"territory"` // by colour
}

// MarksAt returns a node's marks.
func MarksAt(n *sgf.Node) Marks {
	marks := Marks{
		Shapes: map[board.Point]Shape{}, Labels: n.Labels(),
		Territory: map[string]board.Set{"black": n.Points("TB"), "white": n.Points("TW")},
	}
	for _, shape := range slices.Sorted(maps.Keys(shapeProperties)) {
		for p := range n.Points(shapeProperties[shape]).All() {
			marks.Shapes[p] = shape
		}
	}
	return marks
}

// mark puts a shape or the next free label on a point, in place of any other.
// If it is there already, it goes.
func (t *tree) mark(n *sgf.Node, e Edit) error {
	if _, isShape := shapeProperties[Shape(e.Mark)]; !isShape && e.Mark != "label" {
		return badEdit("a mark is a triangle, square, circle, cross or label, not %q", e.Mark)
	}
	if empty := t.Record.Position(nil); !empty.Board.Contains(e.Point) {
		return board.ErrOffBoard
	}
	for shape, id := range shapeProperties {
		t.toggle(n, id, e.Point, shape == Shape(e.Mark) && !n.Points(id).Has(e.Point))
	}
	prefix, labels := e.Point.String()+":", n.Labels()
	values := slices.DeleteFunc(n.Values("LB"), func(value string) bool { return strings.HasPrefix(value, prefix) })
	if _, had := labels[e.Point]; e.Mark == "label" && !had {
		values = append(values, prefix+freeLabel(slices.Collect(maps.Values(labels))))
	}
	t.set(n, "LB", values...)
	return nil
}

// freeLabel returns the first of A to Z, and then of 1, 2, 3…, that is not in use.
func freeLabel(used []string) string {
	for i := 0; ; i++ {
		label := strconv.Itoa(i - 25)
		if i < 26 {
			label = string(rune('A' + i))
		}
		if !slices.Contains(used, label) {
			return label
		}
	}
}
