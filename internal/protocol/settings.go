package protocol

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// The largest limits. Clients write larger ones, such as 1e20, for no limit.
const (
	MaxCount = math.MaxInt32
	MaxTime  = 365 * 24 * time.Hour
)

// ParseCount reads the value of a setting such as maxVisits.
func ParseCount(name, value string) (int, error) {
	count, err := strconv.ParseFloat(value, 64)
	if err != nil || !(count >= 1) {
		return 0, fmt.Errorf("%s is a number from 1, not %.40q", name, value)
	}
	return int(min(count, MaxCount)), nil
}

// ParseTime reads the value of a setting such as maxTime.
func ParseTime(name, value string) (time.Duration, error) {
	seconds, err := strconv.ParseFloat(value, 64)
	if err != nil || !(seconds >= 0) {
		return 0, fmt.Errorf("%s is a number of seconds, not %.40q", name, value)
	}
	return Duration(seconds), nil
}

// Duration keeps seconds between a millisecond and MaxTime.
func Duration(seconds float64) time.Duration {
	return time.Duration(min(max(seconds, 0.001), MaxTime.Seconds()) * float64(time.Second))
}

// ParseNoise reads the value of a setting such as wideRootNoise.
func ParseNoise(name, value string) (float64, error) {
	noise, err := strconv.ParseFloat(value, 64)
	if err != nil || !(noise >= 0 && noise <= 5) {
		return 0, fmt.Errorf("%s is from 0 to 5, not %.40q", name, value)
	}
	return noise, nil
}

// Fixed holds settings that KataGo's clients send as a matter of course and that
// cannot be changed here, each with the value that describes what Tengen does.
var Fixed = map[string]string{
	"antiMirror": "false", "genmoveAntiMirror": "false", "humanSLProfile": "", "playoutDoublingAdvantage": "0",
	"ponderingEnabled": "false", "rootFpuReductionMax": "0.1", "rootNoiseEnabled": "false", "rootPolicyTemperature": "1",
}

// IsFixedAt reports whether the setting is one of Fixed, and has that value already.
func IsFixedAt(name, value string) bool {
	fixed, ok := Fixed[name]
	if number, err := strconv.ParseFloat(value, 64); err == nil {
		value = strconv.FormatFloat(number, 'g', -1, 64)
	}
	return ok && strings.EqualFold(value, fixed)
}

// Notices remembers what a client has been told, so that it is told only once.
type Notices struct{ told map[string]bool }

// maxNotices bounds what a client can make us remember.
const maxNotices = 1000

// First reports whether text has not been seen before.
func (n *Notices) First(text string) bool {
	if n.told[text] {
		return false
	}
	if n.told == nil || len(n.told) == maxNotices {
		n.told = map[string]bool{}
	}
	n.told[text] = true
	return true
}
