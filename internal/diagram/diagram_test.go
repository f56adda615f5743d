package diagram

import (
	"encoding/xml"
	"maps"
	"slices"
	"strings"
	"testing"

	"tengen/board"
)

func TestNumberedTurnsRepeatedPointsIntoNotes(t *testing.T) {
	start := board.MustParse(`
		. X O .
		X O . O
		. X O .`)
	ko, back := board.At(2, 1), board.At(1, 1)
	d := Numbered(start, View{}, []board.Move{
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

func TestAViewCropsThePicture(t *testing.T) {
	start, _ := board.New(19, 19)
	start.Set(board.At(0, 0), board.White)
	view := ViewOf(board.SetOf(board.At(16, 1), board.At(24, 2)))
	svg := Numbered(start, view, []board.Move{{Color: board.Black, Point: board.At(17, 2)}, {Color: board.White, Point: board.At(3, 3)}}, 1).SVG()
	var picture struct {
		Texts []string `xml:"text"`
		Paths []struct {
			Steps string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(svg, &picture); err != nil {
		t.Fatal(err)
	}
	if want := []string{"R", "S", "T", "18", "17", "1", "2 at D16"}; !slices.Equal(picture.Texts, want) {
		t.Errorf("texts are %q, want %q", picture.Texts, want)
	}
	if strings.Count(string(svg), "<circle") != 1 || strings.Count(picture.Paths[1].Steps, "M") != 1 {
		t.Errorf("want one stone, and a border on the right only, in %s", svg)
	}
}
