package human

import (
	"fmt"
	"strconv"
)

// A Rank counts steps from 30 kyu, which is 1, so 1 kyu is 30 and 1 dan is 31.
// Zero is no rank. The scale is that of the servers whose games were fitted.
type Rank int

// The model has seen players from Weakest to Strongest.
const (
	Weakest   Rank = 6  // 25 kyu
	Strongest Rank = 35 // 5 dan

	// FirstDan follows 1 kyu.
	FirstDan Rank = 31
)

// Kyu returns the rank of n kyu.
func Kyu(n int) Rank { return FirstDan - Rank(n) }

// Dan returns the rank of n dan.
func Dan(n int) Rank { return FirstDan + Rank(n) - 1 }

// ParseRank reads a rank from 30k to 9d.
func ParseRank(text string) (Rank, error) {
	for r := Kyu(30); r <= Dan(9); r++ {
		if r.String() == text {
			return r, nil
		}
	}
	return 0, fmt.Errorf("%q is not a rank: write one like 12k or 2d", text)
}

// String writes r like 12k or 2d.
func (r Rank) String() string {
	if r < FirstDan {
		return strconv.Itoa(int(FirstDan-r)) + "k"
	}
	return strconv.Itoa(int(r-FirstDan+1)) + "d"
}

// MarshalText writes what String returns.
func (r Rank) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what ParseRank does.
func (r *Rank) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRank(string(text))
	return err
}

// Clamped returns the nearest rank that the model has seen.
func (r Rank) Clamped() Rank { return min(max(r, Weakest), Strongest) }

// strength is the rank as the model takes it: -1 at 25 kyu, and 1 at 5 dan.
func (r Rank) strength() float32 {
	return 2*float32(r.Clamped()-Weakest)/float32(Strongest-Weakest) - 1
}
