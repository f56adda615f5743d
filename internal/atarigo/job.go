package atarigo

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// DefaultJobSize is how many positions a job may expand: ten or twenty seconds' work.
	DefaultJobSize = 1_000_000
	// MostJobSize keeps a job's certificate to some tens of megabytes.
	MostJobSize = 20_000_000

	// firstJobSlot leaves the lower slots of a certificate to the claims that join jobs together.
	firstJobSlot = 1 << 20
)

// Job asks who wins a position.
type Job struct {
	// Position is the rows from the top, with - between them. X is to move, O is the other side, and _ is free.
	Position string `json:"position"`
	Size     uint64 `json:"size"` // the most positions to expand
}

func (sh shape) jobName(p position) string {
	return strings.ReplaceAll(strings.ReplaceAll(sh.rows(p, "X", "O"), "/", "-"), ".", "_")
}

// Check returns an error unless a worker can do the job.
func (j Job) Check() error {
	_, _, err := j.position()
	return err
}

func (j Job) position() (sh shape, p position, err error) {
	rows := strings.Split(j.Position, "-")
	sh = shape{len(rows[0]), len(rows)}
	ragged := func(row string) bool { return len(row) != sh.width || strings.Trim(row, "XO_") != "" }
	if sh.width < 1 || max(sh.width, sh.height) > MaxSize || slices.ContainsFunc(rows, ragged) {
		return sh, p, fmt.Errorf("%.100q is no position", j.Position)
	}
	for i, mark := range strings.Join(rows, "") {
		set := map[rune]*cells{'X': &p.own, 'O': &p.opp, '_': &p.empty}[mark]
		*set = set.or(sh.numbered(i).set())
	}
	if !eachChainHasTwo(p.opp, p.empty) || p.empty.beside().and(p.own).flood(p.own) != p.own {
		return sh, p, fmt.Errorf("the game in %s is as good as over", j.Position)
	}
	return sh, p, nil
}

// outcome begins the result of a job, as a line of JSON. If the job was solved
// a certificate follows, and otherwise there are values.
type outcome struct {
	Positions uint64 `json:"positions"`
	// Values holds, by y*width+x, the value of the position after each move that was looked at.
	Values map[byte]float32 `json:"values,omitempty"`
	// Favourite is the number of the open move that has had the most work.
	Favourite *byte `json:"favourite,omitempty"`
}
