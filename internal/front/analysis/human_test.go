package analysis

import (
	"math"
	"slices"
	"testing"
)

func askProfile(t *testing.T, profile string) []reply {
	return ask(t, testConfig(), small("a", `,"moves":[["B","B2"]],"includePolicy":true,"overrideSettings":{"humanSLProfile":"`+profile+`"}`))
}

func TestHumanPolicyIsLaidOutAsThePolicy(t *testing.T) {
	got := askProfile(t, "rank_15k")
	if len(got) != 1 || len(got[0].HumanPolicy) != len(got[0].Policy) {
		t.Fatalf("got %+v", got)
	}
	sum := 0.0
	for i, chance := range got[0].HumanPolicy {
		if illegal := got[0].Policy[i] == -1; illegal != (chance == -1) || chance == 0 {
			t.Errorf("move %d has %g, and in the policy %g", i, chance, got[0].Policy[i])
		}
		sum += float64(max(chance, 0))
	}
	if math.Abs(sum-1) > 1e-5 {
		t.Errorf("the chances sum to %g", sum)
	}
	for profile, same := range map[string]bool{"preaz_15k": true, "rank_2d_15k": true, "rank_15k_2d": false, "rank_9d": false} {
		if other := askProfile(t, profile)[0].HumanPolicy; other == nil || slices.Equal(other, got[0].HumanPolicy) != same {
			t.Errorf("%s gives White %v", profile, other)
		}
	}
}

func TestAnUnknownProfileIsWarnedOfAndAnswered(t *testing.T) {
	for _, profile := range []string{"proyear_1990", "rank_0k", "rank_5k_", "15k"} {
		if got := askProfile(t, profile); len(got) != 2 || got[0].Warning == "" || got[1].Policy == nil || got[1].HumanPolicy != nil {
			t.Errorf("%s gives %+v", profile, got)
		}
	}
}
