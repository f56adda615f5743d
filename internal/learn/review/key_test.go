package review

import (
	"math"
	"testing"
)

func TestAReviewFollowsTheRulesCompensation(t *testing.T) {
	lead := func(properties string) float64 {
		return finish(t, begin(t, "(;SZ[7]AB[cc][ee][ce]"+properties+";W[ec])", Options{Level: 1})).Leads()[0]
	}
	for rules, komi := range map[string]string{"RU[AGA]": "KM[22.5]", "RU[NZ]": "KM[20.5]"} {
		if got, want := lead(rules+"HA[3]KM[20.5]"), lead(rules+komi); math.Abs(got-want) > 0.3 {
			t.Errorf("under %s, Black leads by %v with a handicap, and by %v with its points in the komi", rules, got, want)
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
