package diagram

import (
	"encoding/xml"
	"maps"
	"slices"
	"testing"

	"tengen/board"
)

func TestNumberedTurnsRepeatedPointsIntoNotes(t *testing.T) {
	start := board.MustParse(`
		. X O .
		X O . O
		. X O .`)
	ko, back := board.At(2, 1), board.At(1, 1)
	d := Numbered(start, []board.Move{
		{Color: board.Black, Point: ko}, {Color: board.White}, {Color: board.Black},
		{Color: board.White, Point: back}, {Color: board.Black, Point: ko},
	}, 11)
	if want := []string{"12 passes", "13 passes", "14 at B2", "15 at 11"}; !slices.Equal(d.Notes, want) {
		t.Errorf("notes are %q, want %q", d.Notes, want)
	}
	if want := map[board.Point]string{ko: "11"}; !maps.Equal(d.Labels, want) {
		t.Errorf("labels are %v, want %v", d.Labels, want)
	}
	if d.Board.At(back) != board.White {
		t.Error("the captured stone should stay in the picture")
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	d := Diagram{
		Board:   board.MustParse("X O .\n. . ."),
		Labels:  map[board.Point]string{board.At(2, 0): "<&>"},
		Caption: "<script>\x01",
	}
	var picture struct {
		Title   string   `xml:"title"`
		Texts   []string `xml:"text"`
		Circles []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"circle"`
	}
	if err := xml.Unmarshal(d.SVG(), &picture); err != nil {
		t.Fatal(err)
	}
	if want := []string{"A", "B", "C", "2", "1", "<&>", "<script>\uFFFD"}; !slices.Equal(picture.Texts, want) {
		t.Errorf("texts are %q, want %q", picture.Texts, want)
	}
	if len(picture.Circles) != 3 || picture.Circles[0].Fill != "#000" || picture.Circles[1].Fill != "#fff" {
		t.Errorf("circles are %v, want a black stone, a white one and the label's ground", picture.Circles)
	}
}
