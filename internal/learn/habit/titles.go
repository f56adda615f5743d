package habit

import (
	_ "embed"
	"encoding/json"

	"tengen/internal/learn/review"
)

// titlesJSON is among the page's strings too.
//
//go:embed titles.en.json
var titlesJSON []byte

// Title names a habit in English.
func Title(h review.Habit) string {
	var titles map[string]string
	if err := json.Unmarshal(titlesJSON, &titles); err != nil {
		panic(err)
	}
	return titles["habits.title."+string(h)]
}
