package analysis

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// DefaultVisits is KaTrain's and KataGo's usual number.
const DefaultVisits = 500

// A View is the side for which win rates, leads and ownership are positive.
type View string

// The views, as KataGo spells them.
const (
	ForBlack View = "BLACK"
	ForWhite View = "WHITE"
	ForMover View = "SIDETOMOVE"
)

// Settings are the few of KataGo's that mean something here.
type Settings struct {
	Visits int
	Time   time.Duration // 0 is no limit
	View   View
}

// Set takes a setting by KataGo's name for it. It ignores the many that tune KataGo alone.
func (s *Settings) Set(name, value string) error {
	switch name {
	case "maxVisits":
		visits, err := strconv.ParseFloat(value, 64)
		if err != nil || !(visits >= 1) {
			return fmt.Errorf("maxVisits is a number from 1, not %.40q", value)
		}
		s.Visits = int(min(visits, 1<<31-1))
	case "maxTime":
		seconds, err := strconv.ParseFloat(value, 64)
		if err != nil || !(seconds >= 0) {
			return fmt.Errorf("maxTime is a number of seconds, not %.40q", value)
		}
		s.Time = duration(seconds)
	case "reportAnalysisWinratesAs":
		view := View(strings.ToUpper(value))
		if view != ForBlack && view != ForWhite && view != ForMover {
			return fmt.Errorf("reportAnalysisWinratesAs is BLACK, WHITE or SIDETOMOVE, not %.40q", value)
		}
		s.View = view
	}
	return nil
}

// SetAll takes "name = value" pairs, such as the lines of KataGo's configuration file.
func (s *Settings) SetAll(pairs []string) error {
	for _, pair := range pairs {
		pair, _, _ = strings.Cut(pair, "#")
		name, value, _ := strings.Cut(pair, "=")
		if err := s.Set(strings.TrimSpace(name), strings.Trim(value, " \t\r\"")); err != nil {
			return err
		}
	}
	return nil
}

// duration keeps seconds between a millisecond and a year: clients write 1e20 for no limit.
func duration(seconds float64) time.Duration {
	return time.Duration(min(max(seconds, 0.001), 365*24*3600) * float64(time.Second))
}
