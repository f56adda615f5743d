package main

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"tengen/sgf"
)

// records returns a seeded sample of games, each of at least three moves for each line of the board.
// Either both players of a game are held out, or neither is.
func (c *commandLine) records() (records []*sgf.Record, err error) {
	file, err := os.Open(filepath.Join(c.Amateurs, fmt.Sprintf("%dx%[1]d.sgf.gz", c.Size)))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var games []string
	lines := bufio.NewScanner(unpacked)
	for lines.Scan() {
		games = append(games, lines.Text())
	}
	shuffle(games)
	for _, text := range games {
		if len(records) == c.Skip+c.Games {
			break
		}
		parsed, err := sgf.Parse([]byte(text), "")
		if err != nil {
			return nil, err
		}
		record := parsed[0]
		if info := record.Info(); isHeldOut(info.Black) == c.Tuning || isHeldOut(info.White) == c.Tuning {
			continue
		}
		if g, err := record.Game(record.End()); err == nil && g.Len() >= 3*c.Size {
			records = append(records, record)
		}
	}
	return records[min(c.Skip, len(records)):], lines.Err()
}

func isHeldOut(player string) bool {
	id, _ := strconv.Atoi(strings.TrimPrefix(player, "p"))
	return id%4 == 0
}
