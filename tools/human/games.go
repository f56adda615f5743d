package main

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/sgf"
)

// A side is one person's part in one game.
type side struct {
	setup  game.Setup
	moves  []board.Move // of both players
	color  board.Color
	player int
	rank   human.Rank
	info   *sgf.Info
}

// isHeldOut keeps a quarter of the players from every fit of the moves.
func (s side) isHeldOut() bool { return s.player%4 == 0 }

// before returns the game with n moves played.
func (s side) before(n int) *game.Game {
	g, err := game.New(s.setup)
	check(err)
	for _, m := range s.moves[:n] {
		check(g.Force(m))
	}
	return g
}

// readSides returns both sides of every game on one size of board that replays.
func readSides(size int) (sides []side) {
	file, err := os.Open(filepath.Join(*amateurs, fmt.Sprintf("%dx%[1]d.sgf.gz", size)))
	check(err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	check(err)
	lines := bufio.NewScanner(unpacked)
	for lines.Scan() {
		records, err := sgf.Parse(lines.Bytes(), "")
		check(err)
		g, err := records[0].Game(records[0].End())
		if err != nil {
			continue
		}
		info, moves := records[0].Info(), g.Moves()
		add := func(color board.Color, name, rank string) {
			s := side{setup: g.Setup(), moves: moves, color: color, info: &info}
			s.player, err = strconv.Atoi(strings.TrimPrefix(name, "p"))
			check(err)
			check(s.rank.UnmarshalText([]byte(rank)))
			sides = append(sides, s)
		}
		add(board.Black, info.Black, info.BlackRank)
		add(board.White, info.White, info.WhiteRank)
	}
	check(lines.Err())
	return sides
}

// A choice is the move of a side that follows n others.
type choice struct {
	*side
	n int
}

// shuffledChoices returns the wanted moves, always in the same order.
func shuffledChoices(sides []side, wanted func(choice) bool) (choices []choice) {
	for i := range sides {
		for n, m := range sides[i].moves {
			if c := (choice{&sides[i], n}); m.Color == c.color && wanted(c) {
				choices = append(choices, c)
			}
		}
	}
	shuffle(choices)
	return choices
}

func shuffle[T any](list []T) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
