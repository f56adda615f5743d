package player

// levelRanks has each level's place on the scale of [human.Rank], on 9×9 and on 19×19.
// docs/internals/human-play.md has the games that they rest on.
var levelRanks = [MaxLevel][2]float64{{4, 1}, {16, 17}, {25, 28}, {36, 38}, {50, 50}}

// LevelRank returns where a level falls on the scale of [human.Rank], which may be beyond either end.
func LevelRank(level, size int) float64 {
	ranks, share := levelRanks[level-1], largeness(float64(size))
	return ranks[0] + share*(ranks[1]-ranks[0])
}
