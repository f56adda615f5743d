package clock

import (
	"cmp"
	"fmt"

	"tengen/internal/store/saved"
)

// A game stays in memory while its clock runs, so these are for one sitting.
const (
	maxMain    = 4 * 60 * 60
	maxPeriods = 30
	maxPerMove = 10 * 60
)

// Check says what is wrong with the terms, if anything.
func Check(terms saved.Clock) error {
	within := func(name string, value, least, most int) error {
		switch {
		case value >= least && value <= most:
			return nil
		case most == 0:
			return fmt.Errorf("a clock of the %s system has no %s", terms.System, name)
		}
		return fmt.Errorf("the clock's %s is %d to %d, not %d", name, least, most, value)
	}
	least, most := saved.Clock{Main: 1}, saved.Clock{Main: maxMain}
	switch terms.System {
	case saved.ByoYomi:
		least, most.Periods, most.Period = saved.Clock{Periods: 1, Period: 1}, maxPeriods, maxPerMove
	case saved.Fischer:
		least.Increment, most.Increment = 1, maxPerMove
	case saved.Absolute:
	default:
		return fmt.Errorf("the clock's system is byoyomi, fischer or absolute, not %.40q", terms.System)
	}
	return cmp.Or(
		within("main", terms.Main, least.Main, most.Main),
		within("periods", terms.Periods, least.Periods, most.Periods),
		within("period", terms.Period, least.Period, most.Period),
		within("increment", terms.Increment, least.Increment, most.Increment))
}
