package sgf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// spelledKomi matches "6,5", "6.5 points", "6目半" and "5½".
var spelledKomi = regexp.MustCompile(`^([-+]?\d+(?:[.,]\d+)?)\s*(?:points?|pts?|moku|[目点點子집])?\s*(半|반|½)?$`)

func (r *Record) mendKomi() {
	p := r.stated("KM")
	if sina := r.Root.find("KO"); p == nil && sina != nil && spelledKomi.MatchString(sina.raw) {
		// In SGF, KO is a flag on a move, and has no value.
		r.Repairs.add("komi_in_ko", "value", sina.raw)
		r.Root.Set("KM")
		p = r.Root.find("KO")
		p.id = "KM"
	}
	if p == nil {
		return
	}
	value := oneLine(p.raw)
	komi, ok := komiMeant(value)
	if !ok {
		r.Repairs.add("unreadable_komi", "value", value)
		return
	}
	if plain, _ := strconv.ParseFloat(value, 64); plain != komi {
		p.raw = formatKomi(komi)
		r.Repairs.add("komi", "value", value, "komi", p.raw)
	}
}

// komiMeant reads a komi in points, however it is written.
func komiMeant(value string) (float64, bool) {
	komi, ok := parseKomi(value)
	if !ok {
		match := spelledKomi.FindStringSubmatch(width.Narrow.String(value))
		if match == nil {
			return 0, false
		}
		if komi, ok = parseKomi(strings.Replace(match[1], ",", ".", 1)); match[2] != "" {
			komi += math.Copysign(0.5, komi)
		}
	}
	// Chinese komi is given in stones, each worth two points. Only the quarters show it.
	inStones := []float64{2.75, 3.25, 3.75}
	if inHundredths(value) {
		komi /= 100
		inStones = append(inStones, 3.5)
	}
	if slices.Contains(inStones, math.Abs(komi)) {
		komi *= 2
	}
	return komi, ok
}

// inHundredths recognises Fox's komi, such as 650. Fox files name many different
// programs as their writer, so only the number tells.
func inHundredths(value string) bool {
	n, err := strconv.Atoi(strings.TrimPrefix(value, "-"))
	return err == nil && n >= 50 && n%25 == 0
}

// hasDoubtfulKomi recognises Fox's KM[0] in an even game, which may stand for
// any komi. Fox marks a game that really has none with HA[1].
func (r *Record) hasDoubtfulKomi(info Info) bool {
	if !info.HasKomi || info.Komi != 0 || r.Root.Get("HA") == "1" || r.handicapStones(info) > 0 || !r.isFromFox() {
		return false
	}
	for n := range r.Root.MainLine() {
		if _, isMove := n.Move(); isMove || n.hasSetup() {
			return !n.hasSetup()
		}
	}
	return true
}

// foxRank has a digit where other Chinese and Japanese records have a numeral.
var foxRank = regexp.MustCompile(`^P?\d+[级段]$`)

// isFromFox takes any of Fox's marks, since few of its files have them all. In
// other records, such as games from before komi, 0 is what it says.
func (r *Record) isFromFox() bool {
	writers := strings.Join(r.Root.Values("AP"), " ")
	return strings.Contains(writers, "foxwq") || strings.Contains(writers, "YuanYu") ||
		r.Root.Has("TC") && r.Root.Has("TT") || foxRank.MatchString(r.Root.Get("BR"))
}
