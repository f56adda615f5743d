package player

// levelRanks has each level's place on the scale of [human.Rank], on 9×9 and on 19×19.
// They are inferred from the levels' matches: level 3 is GNU Go's equal, and wins nine games in ten against level 2.
var levelRanks = [MaxLevel][2]float64{{1, 1}, {12, 12}, {23, 23}, {32, 32}, {42, 42}}

// LevelRank returns where a level falls on the scale of [human.Rank], which may be beyond either end.
func LevelRank(level, size int) float64 {
	ranks, share := levelRanks[level-1], min(max(float64(size-9)/10, 0), 1)
	return ranks[0] + share*(ranks[1]-ranks[0])
}
