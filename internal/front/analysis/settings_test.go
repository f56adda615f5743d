package analysis

import (
	"slices"
	"strings"
	"testing"
)

func TestTheLowerLimitHolds(t *testing.T) {
	for settings, want := range map[string]int{
		`"maxVisits":9,"overrideSettings":{"maxPlayouts":4}`: 4,
		`"maxVisits":3,"overrideSettings":{"maxPlayouts":4}`: 3,
		`"maxPlayouts":5`: 5,
	} {
		config := testConfig()
		config.Settings.Visits = 0
		if got := ask(t, config, small("a", ","+settings)); len(got) != 1 || got[0].RootInfo.Visits != want {
			t.Errorf("%s gives %+v", settings, got)
		}
	}
}

func TestRootNoiseWidensTheSearch(t *testing.T) {
	candidates := func(noise string) int {
		more := `,"boardXSize":7,"boardYSize":7,"moves":[["B","D4"],["W","C5"],["B","D5"]],"maxVisits":40,"overrideSettings":{"wideRootNoise":` + noise + "}"
		return len(ask(t, testConfig(), small("a", more))[0].MoveInfos)
	}
	if plain, wide := candidates("0"), candidates("1"); wide < 2*plain {
		t.Errorf("%d moves are tried without noise, and %d with it", plain, wide)
	}
}

func TestWhatIsNotHonouredIsReportedOnce(t *testing.T) {
	const idle = `,"includePVVisits":false,"rootPolicyTemperature":1.0,"overrideSettings":{"playoutDoublingAdvantage":0.0}`
	const asking = `,"includePVVisits":true,"rules":{"tax":"SEKI"},"overrideSettings":{"playoutDoublingAdvantage":1.5}`
	var warnings []string
	results := 0
	for _, r := range ask(t, testConfig(), small("a", idle), small("b", asking), small("c", asking)) {
		if r.Warning != "" {
			warnings = append(warnings, r.ID+" "+r.Field)
		} else if r.RootInfo.Visits > 0 {
			results++
		}
	}
	if results != 3 || !slices.Equal(warnings, []string{"b rules", "b overrideSettings", "b includePVVisits"}) {
		t.Errorf("got %d results, and the warnings %q", results, warnings)
	}
}

func TestAConfigurationFile(t *testing.T) {
	var got Settings
	ignored, err := got.SetAll(strings.Split("\uFEFF# Limits\r\nmaxPlayouts = 7 # few\r\n\r\nreportAnalysisWinratesAs=w\r\n"+
		"nnCacheSizePowerOfTwo = 20\r\nantiMirror = False\r\nwideRootNoise = 0.04\r\nnnCacheSizePowerOfTwo = 21", "\n"))
	if err != nil || got != (Settings{Playouts: 7, RootNoise: 0.04, View: ForWhite}) || !slices.Equal(ignored, []string{"nnCacheSizePowerOfTwo"}) {
		t.Errorf("got %+v, ignoring %q: %v", got, ignored, err)
	}
}
