package diagram

import "tengen/board"

const (
	// TapLines is the most lines, each way, at which a zoomed board needs no second tap on a small phone.
	TapLines = 10
	// wholeLines is the largest board that is never zoomed.
	wholeLines = 9
	// fewestLines keeps a small fight from looking like a board of its own.
	fewestLines = 7
	// nearEdge is the line up to which the edge bears on a fight.
	nearEdge = 4
)

// A Zoom is the part of a board that the page shows: its first and last columns and rows, from 0 at the upper left.
type Zoom struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

// Around zooms to a fight: the stones that matter, and the points that may be played. It shows a line
// beyond them, a second where that needs no second tap, and any edge that is near. Without a fight, it shows all.
func Around(b *board.Board, fight board.Set) Zoom {
	fight.Remove(board.Pass)
	if fight.IsZero() || max(b.Width(), b.Height()) <= wholeLines {
		return Exactly(b, board.Set{})
	}
	z := Exactly(b, fight)
	z.Left, z.Right = widen(z.Left, z.Right, b.Width())
	z.Top, z.Bottom = widen(z.Top, z.Bottom, b.Height())
	return z
}

// Snug is Around for a fight that holds every stone of the board, so that nothing is
// to be seen beyond it. The line beyond is given up where that spares a second tap.
func Snug(b *board.Board, fight board.Set) Zoom {
	around, least := Around(b, fight), Exactly(b, fight)
	trim := func(first, last *int, from, to, lines int) {
		if *last-*first >= TapLines && *first > 0 {
			*first = from
		}
		if *last-*first >= TapLines && *last < lines-1 {
			*last = to
		}
	}
	z := around
	trim(&z.Left, &z.Right, least.Left, least.Right, b.Width())
	if trim(&z.Top, &z.Bottom, least.Top, least.Bottom, b.Height()); z.Lines() > TapLines {
		return around
	}
	return z
}

// Exactly returns the smallest zoom that shows the points or, if none is on the board, the whole of it.
func Exactly(b *board.Board, points board.Set) Zoom {
	points.Remove(board.Pass)
	v := ViewOf(points).on(b)
	return Zoom{v.Min.X, v.Min.Y, v.Max.X - 1, v.Max.Y - 1}
}

// widen chooses the lines to show in one direction, of so many, around those of a fight.
func widen(first, last, lines int) (int, int) {
	grow := func() (int, int) { return max(first-1, 0), min(last+1, lines-1) }
	if first < nearEdge {
		first = 0
	}
	if last >= lines-nearEdge {
		last = lines - 1
	}
	first, last = grow()
	if from, to := grow(); to-from < TapLines {
		first, last = from, to
	}
	for last-first+1 < min(fewestLines, lines) {
		first, last = grow()
	}
	// A cut beside the edge would be taken for it.
	if first == 1 {
		first = 0
	}
	if last == lines-2 {
		last = lines - 1
	}
	return first, last
}

// Has reports whether the zoom shows p.
func (z Zoom) Has(p board.Point) bool {
	return p != board.Pass && z.Left <= p.X() && p.X() <= z.Right && z.Top <= p.Y() && p.Y() <= z.Bottom
}

// Lines counts those of the longer side.
func (z Zoom) Lines() int { return max(z.Right-z.Left, z.Bottom-z.Top) + 1 }
