//go:build !js

package pybot

import (
	"context"
	"time"

	"tengen/internal/contest/child"
)

const (
	// tick is how often a thinking bot is looked at. A quick one never is.
	tick = 50 * time.Millisecond
	// tracebackTime is what an interrupted bot gets to say where it was.
	tracebackTime = 150 * time.Millisecond
	// patience bounds the wait for a bot that is ready to run but never does.
	patience = 2 * time.Minute
)

// A clock charges a bot for computing and for sleeping, but not for waiting its
// turn on a busy computer, nor for any time that this program was held up.
type clock struct {
	charged time.Duration
	looks   int
	lastCPU time.Duration
}

// look takes a reading, elapsed after the one before. The first only sets the baseline.
func (c *clock) look(usage child.Usage, elapsed time.Duration) {
	if c.looks > 0 {
		spent := min(usage.CPU-c.lastCPU, elapsed) // several threads count once
		if !usage.Runnable {
			spent = max(spent, tick)
		}
		c.charged += spent
	}
	c.looks++
	c.lastCPU = usage.CPU
}

// expired allows a tick of grace, because readings are only so exact.
func (c *clock) expired(limit time.Duration) bool {
	return c.charged >= limit+tick || time.Duration(c.looks)*tick > patience+10*limit
}

// await returns the bot's next line, unless it breaks a limit first.
func (h childHost) await(ctx context.Context, limit time.Duration) (string, error) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var clock clock
	for lastLook := time.Now(); !clock.expired(limit); {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case line, ok := <-h.child.Lines():
			if err := ctx.Err(); err != nil {
				return "", err // The caller may have closed the process already.
			}
			if !ok {
				return "", &Fault{Kind: Exit, Detail: h.child.Stop()}
			}
			return line, nil
		case <-ticker.C:
			// Where the system will not say, the bot counts as asleep: a plain wall clock.
			usage, _ := h.child.Usage()
			if usage.Memory > h.memory {
				return "", &Fault{Kind: Memory}
			}
			clock.look(usage, time.Since(lastLook))
			lastLook = time.Now()
		}
	}
	return "", OutOfTime(limit, "")
}
