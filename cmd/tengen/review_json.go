package main

import (
	"tengen/board"
	"tengen/internal/learn/review"
)

type reviewReport struct {
	File     string          `json:"file"`
	Game     int             `json:"game"`
	Moves    []reviewedMove  `json:"moves"`
	Mistakes []reviewMistake `json:"mistakes"`
	Others   []reviewMistake `json:"others"`
	Ranks    review.Ranks    `json:"ranks"`
	Praised  []praisedMove   `json:"praised"`
	Summary  *review.Summary `json:"summary"`
}

type reviewedMove struct {
	Number     int         `json:"number"`
	Color      board.Color `json:"color"`
	Move       string      `json:"move"`
	PointsLost float64     `json:"points_lost"`
	Best       string      `json:"best"`
	Lead       float64     `json:"lead"`
}

type reviewMistake struct {
	Number int      `json:"number"`
	Cause  *string  `json:"cause"`
	Clue   *string  `json:"clue"`
	Text   string   `json:"text"`
	Stones []string `json:"stones"`
	Proven bool     `json:"proven"`
	Better string   `json:"better"`
	Line   []string `json:"line"`
	Again  []int    `json:"again"`
	Also   []string `json:"also"`
}

type praisedMove struct {
	Number int     `json:"number"`
	Usual  string  `json:"usual"`
	Gain   float64 `json:"gain"`
	Text   string  `json:"text"`
}

func newReviewReport(r *review.Review, path string, number int) reviewReport {
	report := reviewReport{File: path, Game: number, Mistakes: mistakesOf(r, r.Mistakes), Others: mistakesOf(r, r.Others), Ranks: r.Ranks(), Praised: []praisedMove{}, Summary: r.Summary()}
	b, leads := r.Position(0).Board, r.Leads()
	for _, m := range r.Moves() {
		report.Moves = append(report.Moves, reviewedMove{m.Number, m.Color, b.Vertex(m.Point), m.Loss, b.Vertex(m.Best), leads[m.Number]})
	}
	for _, m := range r.Praised {
		report.Praised = append(report.Praised, praisedMove{m.Number, b.Vertex(m.Usual), m.Gain, r.DescribeGood(m)})
	}
	return report
}

func mistakesOf(r *review.Review, found []review.Mistake) []reviewMistake {
	b, mistakes := r.Position(0).Board, []reviewMistake{}
	for _, m := range found {
		mistake := reviewMistake{Number: m.Number, Text: r.Describe(m), Stones: []string{}, Also: []string{}, Better: b.Vertex(m.Better), Line: []string{}, Again: append([]int{}, m.Again...)}
		if m.Cause != nil {
			mistake.Cause, mistake.Proven = &m.Cause.Code, m.Cause.Proven
			for point := range m.Cause.Points.All() {
				mistake.Stones = append(mistake.Stones, b.Vertex(point))
			}
			for point := range m.Cause.Marked().Minus(m.Cause.Points).All() {
				mistake.Also = append(mistake.Also, b.Vertex(point))
			}
			for _, move := range m.Cause.Line {
				mistake.Line = append(mistake.Line, b.Vertex(move.Point))
			}
		}
		if m.Clue != nil {
			mistake.Clue = &m.Clue.Code
		}
		mistakes = append(mistakes, mistake)
	}
	return mistakes
}
