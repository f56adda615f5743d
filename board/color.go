package board

import "fmt"

// Color is what stands on a point.
type Color uint8

// The contents of a point. Edge is reported for every point off the board.
const (
	Empty Color = iota
	Black
	White
	Edge
)

var colorNames = [...]string{"empty", "black", "white", "edge"}

// Opponent returns White for Black and Black for White.
func (c Color) Opponent() Color { return Black + White - c }

// Sign returns +1 for Black, -1 for White and otherwise 0. It turns Black's lead into c's.
func (c Color) Sign() float64 { return [...]float64{Black: 1, White: -1, Edge: 0}[c&3] }

// String returns the colour's name in lower case.
func (c Color) String() string { return colorNames[c&3] }

// MarshalText writes the colour's name.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "black", "white" or "empty".
func (c *Color) UnmarshalText(text []byte) error {
	for color := range Edge {
		if string(text) == color.String() {
			*c = color
			return nil
		}
	}
	return fmt.Errorf("%q is not a colour: use black or white", text)
}
