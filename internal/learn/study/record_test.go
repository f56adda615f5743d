package study

import (
	"fmt"
	"testing"
)

func TestDatesAreReadAsServersWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"2020-03-05": "2020-03-05", "1846-09-11,14,15": "1846-09-11", "2020/3/5 21:04": "2020-03-05", "20200305": "2020-03-05",
		"2020年3月5日": "2020-03-05", "2020년 3월 5일": "2020-03-05", "2020-03": "2020-03", "c. 1700": "1700",
		"2021-02-30": "2021-02", "2021-00-00": "2021", "0000-00-00": "", "5/3/20": "", "": "",
	} {
		if got := dateOf(text); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestResultsAreRead(t *testing.T) {
	for text, want := range map[string]string{
		"B+3.50": "B+3.5", "W+Resign": "W+R", "b+t": "B+T", "W+Forfeit": "W+F", "W+": "W+0", "B+NaN": "B+0", "B+Inf": "B+0",
		"Draw": "0", "?": "<nil>", "Void": "<nil>", "B": "B+0", "": "<nil>",
	} {
		if got := fmt.Sprint(resultOf(text)); got != want {
			t.Errorf("%q is read as %s, want %s", text, got, want)
		}
	}
}
