package gtp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"tengen/internal/player"
	"tengen/internal/protocol"
)

// KataGo's values for no limit.
const (
	noCountLimit = 1 << 50
	noTimeLimit  = 1e20
)

// params returns KataGo's parameters by name, as this engine has them, and its own usualTime.
func (c *Config) params() map[string]any {
	orNoLimit := func(count int) int64 {
		if count == 0 {
			return noCountLimit
		}
		return int64(count)
	}
	seconds := func(limit time.Duration) float64 { return cmp.Or(limit.Seconds(), noTimeLimit) }
	params := map[string]any{
		"maxVisits": orNoLimit(c.Player.Visits), "maxPlayouts": orNoLimit(c.Player.Playouts),
		"maxTime": seconds(c.Player.Time), "usualTime": seconds(c.Player.UsualTime),
		"wideRootNoise": c.Player.RootNoise, "analysisWideRootNoise": c.analysisNoise,
		"allowResignation": c.Resign, "numSearchThreads": c.Engine.Threads(),
	}
	for name, text := range protocol.Fixed {
		var value any = text
		_ = json.Unmarshal([]byte(text), &value) // all but numbers and booleans stay text
		params[name] = value
	}
	params["genmoveAntiMirror"] = !c.Player.IgnoreMirroring
	return params
}

func (c *Config) setParam(name, value string) (err error) {
	// The largest limit means none, so that a clock or the usual time applies.
	switch name {
	case "maxVisits":
		c.Player.Visits, err = protocol.ParseCount(name, value)
		c.Player.Visits %= protocol.MaxCount
	case "maxPlayouts":
		c.Player.Playouts, err = protocol.ParseCount(name, value)
		c.Player.Playouts %= protocol.MaxCount
	case "maxTime":
		c.Player.Time, err = protocol.ParseTime(name, value)
		c.Player.Time %= protocol.MaxTime
	case "usualTime":
		c.Player.UsualTime, err = protocol.ParseTime(name, value)
		c.Player.UsualTime %= protocol.MaxTime
	case "wideRootNoise":
		c.Player.RootNoise, err = protocol.ParseNoise(name, value)
	case "analysisWideRootNoise":
		c.analysisNoise, err = protocol.ParseNoise(name, value)
	case "allowResignation":
		c.Resign, err = parseSwitch(name, value)
	case "genmoveAntiMirror":
		var on bool
		on, err = parseSwitch(name, value)
		c.Player.IgnoreMirroring = !on
	default:
		present, known := c.params()[name]
		if !known {
			return errUnknownParam(name)
		}
		if value != fmt.Sprint(present) && !protocol.IsFixedAt(name, value) {
			err = fmt.Errorf("changing %s is not supported: it stays %#v", name, present)
		}
	}
	return err
}

func parseSwitch(name, value string) (bool, error) {
	on, err := strconv.ParseBool(strings.ToLower(value))
	if err != nil {
		return false, fmt.Errorf("%s is true or false, not %.40q", name, value)
	}
	return on, nil
}

func errUnknownParam(name string) error {
	return fmt.Errorf("the parameter %.40q is not supported: see kata-list-params", name)
}

func (s *session) listParams(context.Context, *arguments) (string, error) {
	return strings.Join(slices.Sorted(maps.Keys(s.params())), " "), nil
}

func (s *session) getParam(_ context.Context, args *arguments) (string, error) {
	name := args.word()
	if err := args.done(); err != nil {
		return "", err
	}
	value, known := s.params()[name]
	if !known {
		return "", errUnknownParam(name)
	}
	return fmt.Sprint(value), nil
}

func (s *session) getParams(context.Context, *arguments) (string, error) {
	text, err := json.Marshal(s.params())
	return string(text), err
}

func (s *session) setOneParam(_ context.Context, args *arguments) (string, error) {
	name, value := args.word(), args.word()
	if err := args.done(); err != nil {
		return "", err
	}
	return s.configure(map[string]any{name: value})
}

func (s *session) setParams(_ context.Context, args *arguments) (string, error) {
	var values map[string]any
	if err := json.Unmarshal([]byte(args.rest()), &values); err != nil {
		return "", fmt.Errorf("the parameters are not a JSON object: %w", err)
	}
	return s.configure(values)
}

// configure sets all of the values, or on an error none.
func (s *session) configure(values map[string]any) (reply string, err error) {
	next := s.Config
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := next.setParam(name, fmt.Sprint(values[name])); err != nil {
			return "", err
		}
	}
	switch level := next.Player.Level; {
	case next.Player == s.Player:
	case next.Player.Rank != 0:
		reply = s.warning(fmt.Sprintf("rank %v does not search, so this has no effect on its moves", next.Player.Rank))
	case level >= 1 && level < player.MaxLevel:
		reply = s.warning(fmt.Sprintf("level %d does not search, so this has no effect on its moves", level))
	}
	// A referee may set the time before every move, which is no reason to forget the search.
	onlyTime := next
	onlyTime.Player.Time, onlyTime.Player.UsualTime = s.Player.Time, s.Player.UsualTime
	keeps := onlyTime.Player == s.Player && next.analysisNoise == s.analysisNoise
	if s.Config = next; keeps {
		s.player.SetTimes(s.Player.Time, s.Player.UsualTime)
	} else {
		s.forget()
	}
	return reply, nil
}

func (s *session) getModels(context.Context, *arguments) (string, error) {
	text, err := json.Marshal(protocol.Models(s.Engine.Network()))
	return string(text), err
}

func (s *session) clearCache(context.Context, *arguments) (string, error) {
	s.forget()
	return "", nil
}
