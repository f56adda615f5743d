package review

import (
	"math"
	"testing"
)

func TestAReviewFollowsTheRulesCompensation(t *testing.T) {
	lead := func(rules string) float64 {
		r := finish(t, begin(t, "(;SZ[7]HA[3]AB[cc][ee][ce];W[ec]"+rules+")", Options{Level: 1}))
		return r.Leads()[0]
	}
	// Each of these gives White 20.5 points in all.
	chinese := lead("RU[Chinese]KM[17.5]")
	for _, rules := range []string{"RU[AGA]KM[18.5]", "RU[NZ]KM[20.5]"} {
		if got := lead(rules); math.Abs(got-chinese) > 0.7 {
			t.Errorf("%s gives Black a lead of %v, and Chinese rules %v", rules, got, chinese)
		}
	}
}

func TestStoredKeysChangeOnlyWithTheCount(t *testing.T) {
	for properties, want := range map[string]string{
		"RU[Japanese]HA[2]": "{1 territory false false 0}",
		"RU[Chinese]HA[2]":  "{0 area false false 0}",
		"RU[AGA]":           "{2 area false false 0}",
		"RU[AGA]HA[2]":      "{2 area false false 0}1 false",
	} {
		record := parse(t, "(;"+properties+")")
		if g, err := record.Game(record.Root); err != nil || rulesKey(g) != want {
			t.Errorf("%s has the key %s, want %s (%v)", properties, rulesKey(g), want, err)
		}
	}
}
