package printed

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strings"
	"testing"

	"tengen/internal/learn/puzzle"
)

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestSheetIsOnePageWithEveryStone(t *testing.T) {
	for paperSize, box := range map[string]string{"A4": "595.28 841.89", "Letter": "612.00 792.00"} {
		pdf := written(t, func(w io.Writer) error { return WriteSheet(w, paperSize) })
		if !strings.Contains(pdf, "/Count 1\n") || !strings.Contains(pdf, "/MediaBox [0 0 "+box) {
			t.Errorf("%s: not one page of that size", paperSize)
		}
		drawing := drawingOf(t, pdf)
		if black, white := squares(drawing); black != 25 || white != 24 {
			t.Errorf("%s: %d black and %d white squares", paperSize, black, white)
		}
		for _, want := range []string{"Silvio Peroni", "CC0", "wiki/Capture_Go", "def place_stone"} {
			if !bytes.Contains(drawing, []byte(want)) {
				t.Errorf("%s: %q is missing", paperSize, want)
			}
		}
	}
}

func TestAChildrensSheetHasNoExerciseAndStonesToFillItsBoard(t *testing.T) {
	for lines, whites := range map[int]int{7: 24, 9: 40} {
		drawing := drawingOf(t, written(t, func(w io.Writer) error { return WriteChildrensSheet(w, "Letter", lines) }))
		if black, white := squares(drawing); black != whites+1 || white != whites {
			t.Errorf("%d lines: %d black and %d white squares", lines, black, white)
		}
		if bytes.Contains(drawing, []byte("Python")) || !bytes.Contains(drawing, []byte("The first capture wins")) {
			t.Errorf("%d lines: the wrong text", lines)
		}
	}
}

// drawingOf returns the commands that draw all of a PDF's pages.
func drawingOf(t *testing.T, pdf string) (drawing []byte) {
	for _, stream := range strings.Split(pdf, "\nstream\n")[1:] {
		inflated, err := zlib.NewReader(strings.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(inflated)
		drawing = append(drawing, page...)
	}
	return drawing
}

// squares counts those that are filled and outlined, by the fill colour before them.
func squares(drawing []byte) (black, white int) {
	count := func(grey string) int {
		return len(regexp.MustCompile(grey+` g\n\S+ \S+ \S+ \S+ re B`).FindAll(drawing, -1))
	}
	return count(`0\.078`), count(`1\.000`)
}

func TestAWorksheetKeepsItsAnswersForTheLastPage(t *testing.T) {
	var p puzzle.Puzzle
	if err := p.UnmarshalText([]byte("capture capture 400 1 oX.../*..../...../...../.....")); err != nil {
		t.Fatal(err)
	}
	pdf := written(t, func(w io.Writer) error { return WriteWorksheet(w, "A4", "Week 1", []puzzle.Puzzle{p}) })
	question, answer, _ := bytes.Cut(drawingOf(t, pdf), []byte("(Answers)"))
	if !bytes.Contains(question, []byte("(1. Capture marked stones.)")) || bytes.Contains(question, []byte("(1) Tj")) || !bytes.Contains(answer, []byte("(1) Tj")) {
		t.Errorf("the question is\n%s\nand the answer\n%s", question, answer)
	}
}
