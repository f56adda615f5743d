package sgf

import (
	"strings"

	"tengen/board"
)

// Move returns the move that n holds, if any.
func (n *Node) Move() (m board.Move, ok bool) {
	for _, p := range n.properties {
		if color := moveColor(p.id); color != board.Empty {
			point, _ := parsePoint(p.raw)
			return board.Move{Color: color, Point: point}, true
		}
	}
	return m, false
}

// SetMove makes m the move that n holds.
func (n *Node) SetMove(m board.Move) {
	id, other, value := "B", "W", ""
	if m.Color == board.White {
		id, other = other, id
	}
	if m.Point != board.Pass {
		value = m.Point.String()
	}
	n.Set(other)
	n.Set(id, value)
}

// Points returns the points that a property lists, such as the black set-up
// stones "AB" or the triangles "TR". Rectangles are filled in.
func (n *Node) Points(id string) (points board.Set) {
	for _, p := range n.properties {
		if p.id != id {
			continue
		}
		from, to, ok := parseRectangle(p.raw)
		if !ok {
			continue
		}
		for y := min(from.Y(), to.Y()); y <= max(from.Y(), to.Y()); y++ {
			for x := min(from.X(), to.X()); x <= max(from.X(), to.X()); x++ {
				points.Add(board.At(x, y))
			}
		}
	}
	return points
}

// SetPoints makes a property list the points; with none, it deletes the property.
func (n *Node) SetPoints(id string, points board.Set) {
	var values []string
	for p := range points.All() {
		values = append(values, p.String())
	}
	n.Set(id, values...)
}

// Labels returns the text that n's "LB" property writes on each point.
func (n *Node) Labels() map[board.Point]string {
	labels := map[board.Point]string{}
	for _, value := range n.Values("LB") {
		where, text, _ := strings.Cut(value, ":")
		if p, ok := parsePoint(where); ok {
			labels[p] = text
		}
	}
	return labels
}

func moveColor(id string) board.Color {
	switch id {
	case "B":
		return board.Black
	case "W":
		return board.White
	}
	return board.Empty
}

func moveOf(id string, p board.Point) board.Move { return board.Move{Color: moveColor(id), Point: p} }

func isSetup(id string) bool { return id == "AB" || id == "AW" || id == "AE" }

// parsePoint returns Pass and false for anything but a point of the largest board.
func parsePoint(value string) (board.Point, bool) {
	if len(value) != 2 || value[0]-'a' >= board.MaxSize || value[1]-'a' >= board.MaxSize {
		return board.Pass, false
	}
	return board.At(int(value[0]-'a'), int(value[1]-'a')), true
}

// parseRectangle reads "aa:cc", or one point as both corners.
func parseRectangle(value string) (from, to board.Point, ok bool) {
	first, second, isPair := strings.Cut(value, ":")
	if !isPair {
		second = first
	}
	from, fromOK := parsePoint(first)
	to, toOK := parsePoint(second)
	return from, to, fromOK && toOK
}
