package inputs

import "tengen/board"

// Certain returns, by colour, the points that stay a side's although it only ever
// passes: the stones that pass Benson's test, and the regions among them in which
// the opponent has no room for two eyes.
func Certain(b *board.Board, suicide bool) (points [3]board.Set) {
	c, r := new(chains), new(regions)
	c.find(b)
	for _, color := range [...]board.Color{board.Black, board.White} {
		found := r.find(b, c, color, suicide)
		r.findMortal(found, c.count)
		for number := 1; number <= c.count; number++ {
			if !r.mortal[number] {
				points[color] = points[color].Union(board.SetOf(c.stonesOf(number)...))
			}
		}
		for i := range found {
			if region := &found[i]; len(region.border) > 0 && r.safe(region) && region.inner <= 1 {
				points[color] = points[color].Union(board.SetOf(region.points...))
			}
		}
	}
	return points
}
