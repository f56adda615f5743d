package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tengen/internal/protocol"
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

var views = map[string]View{"B": ForBlack, "BLACK": ForBlack, "W": ForWhite, "WHITE": ForWhite, "SIDETOMOVE": ForMover}

// Settings are the few of KataGo's that mean something here.
type Settings struct {
	// Visits and Playouts are limits unless 0. With neither, DefaultVisits is.
	Visits, Playouts int
	Time             time.Duration // 0 is no limit
	RootNoise        float64
	View             View
	Profile          Profile
}

// visits is the lower limit: no tree is kept, so each visit is a new playout.
func (s *Settings) visits() int {
	return cmp.Or(min(s.Visits, s.Playouts), s.Visits, s.Playouts, DefaultVisits)
}

var errIgnored = errors.New("the setting is not supported")

// set takes a setting by KataGo's name for it. For the many that tune KataGo
// alone it returns errIgnored.
func (s *Settings) set(name, value string) (err error) {
	switch name {
	case "maxVisits":
		s.Visits, err = protocol.ParseCount(name, value)
	case "maxPlayouts":
		s.Playouts, err = protocol.ParseCount(name, value)
	case "maxTime":
		s.Time, err = protocol.ParseTime(name, value)
	case "wideRootNoise":
		s.RootNoise, err = protocol.ParseNoise(name, value)
	case "reportAnalysisWinratesAs":
		if s.View = views[strings.ToUpper(value)]; s.View == "" {
			err = fmt.Errorf("%s is BLACK, WHITE or SIDETOMOVE, not %.40q", name, value)
		}
	case "humanSLProfile":
		s.Profile, err = parseProfile(value)
	default:
		if !protocol.IsFixedAt(name, value) {
			err = errIgnored
		}
	}
	return err
}

// SetAll takes "name = value" pairs, such as the lines of KataGo's configuration
// file, and returns the names of those that have no effect here.
func (s *Settings) SetAll(pairs []string) (ignored []string, err error) {
	for _, pair := range pairs {
		pair, _, _ = strings.Cut(strings.TrimPrefix(pair, "\uFEFF"), "#")
		name, value, _ := strings.Cut(pair, "=")
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		if err := s.set(name, strings.Trim(value, " \t\r\"")); errors.Is(err, errIgnored) {
			ignored = append(ignored, name)
		} else if err != nil {
			return nil, err
		}
	}
	slices.Sort(ignored)
	return slices.Compact(ignored), nil
}
