package arena

import (
	"cmp"
	"math"
	"slices"
)

const (
	// MeanRating is the average of a tournament's ratings.
	MeanRating = 1500
	// ratingSpread is how far apart ratings are expected to be before any game.
	// It keeps finite the rating of one who wins, or loses, every game.
	ratingSpread = 600
	eloPerLogit  = 400 / math.Ln10
)

// Standing is one entrant's line in a tournament's table.
type Standing struct {
	Score
	Name string
	// Rank is from 1, by the share of points won. Equals have the same, and a yardstick has 0.
	Rank int
	// Rating is on the Elo scale, give or take Margin with 95% confidence.
	Rating, Margin float64
}

// Standings ranks the entrants by the games between them, best first.
func Standings(entrants []Entrant, games []Game) []Standing {
	table, index := make([]Standing, len(entrants)), map[string]int{}
	points := square(len(entrants))
	for i, entrant := range entrants {
		table[i].Name, index[entrant.Name] = entrant.Name, i
	}
	for _, g := range games {
		b, w := index[g.Black.Name], index[g.White.Name]
		table[b].add(&g, g.Black.Name)
		table[w].add(&g, g.White.Name)
		points[b][w] += g.Points(g.Black.Name)
		points[w][b] += g.Points(g.White.Name)
	}
	strengths, variances := fitStrengths(points)
	for i := range table {
		table[i].Rating = MeanRating + eloPerLogit*strengths[i]
		table[i].Margin = z95 * eloPerLogit * math.Sqrt(variances[i])
	}
	slices.SortFunc(table, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Share(), a.Share()), cmp.Compare(a.Name, b.Name))
	})
	var shares []float64
	for i, s := range table {
		if !entrants[index[s.Name]].Yardstick {
			shares = append(shares, s.Share())
			table[i].Rank = 1 + slices.Index(shares, s.Share())
		}
	}
	return table
}

// fitStrengths fits the Bradley-Terry model, in which i beats j with odds of
// exp(strength i - strength j), by Newton's method under a normal prior.
// points[i][j] is what i scored against j. The variances are those of each
// strength's distance from the mean, which is 0.
func fitStrengths(points [][]float64) (strengths, variances []float64) {
	const priorVariance = ratingSpread * ratingSpread / (eloPerLogit * eloPerLogit)
	n := len(points)
	strengths, variances = make([]float64, n), make([]float64, n)
	for range 100 {
		gradient, curvature := make([]float64, n), square(n)
		for i := range n {
			gradient[i], curvature[i][i] = -strengths[i]/priorVariance, 1/priorVariance
			for j := range n {
				games, expected := points[i][j]+points[j][i], 1/(1+math.Exp(strengths[j]-strengths[i]))
				gradient[i] += points[i][j] - games*expected
				curvature[i][i] += games * expected * (1 - expected)
				curvature[i][j] -= games * expected * (1 - expected)
			}
		}
		covariance, moved := invert(curvature), 0.0
		for i := range n {
			step := 0.0
			for j := range n {
				step += covariance[i][j] * gradient[j]
			}
			strengths[i] += step
			variances[i] = covariance[i][i] - priorVariance/float64(n)
			moved = max(moved, math.Abs(step))
		}
		if moved < 1e-9 {
			break
		}
	}
	return strengths, variances
}

// invert inverts a positive definite matrix in place, by Gauss-Jordan elimination.
func invert(m [][]float64) [][]float64 {
	for k, pivotRow := range m {
		pivot := pivotRow[k]
		pivotRow[k] = 1
		for j := range pivotRow {
			pivotRow[j] /= pivot
		}
		for i, row := range m {
			if i != k {
				factor := row[k]
				row[k] = 0
				for j := range row {
					row[j] -= factor * pivotRow[j]
				}
			}
		}
	}
	return m
}

func square(n int) [][]float64 {
	m := make([][]float64, n)
	for i := range m {
		m[i] = make([]float64, n)
	}
	return m
}
