package main

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// newProgressBar draws on standard error, and only when that is a terminal.
// A total of -1 gives a spinner.
func newProgressBar(total int, description string) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(description),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// meter shows work that may take hours and has no known end: as a spinner on a
// terminal, and elsewhere as a line each minute.
type meter struct {
	bar           *progressbar.ProgressBar
	start, logged time.Time
}

func newMeter(description string) *meter {
	return &meter{newProgressBar(-1, description), time.Now(), time.Now()}
}

func (m *meter) show(count uint64, unit, state string) {
	m.bar.Describe(state)
	_ = m.bar.Set64(int64(count))
	if time.Since(m.logged) >= time.Minute && !term.IsTerminal(int(os.Stderr.Fd())) {
		m.logged = time.Now()
		fmt.Fprintf(os.Stderr, "%v: %d %s; %s\n", time.Since(m.start).Round(time.Second), count, unit, state)
	}
}

func (m *meter) finish() { _ = m.bar.Finish() }
