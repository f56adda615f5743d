package main

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"tengen/internal/learn/puzzle"
)

func readPuzzles(files ...string) (all []puzzle.Puzzle, err error) {
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		puzzles, err := puzzle.Parse(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, puzzles...)
	}
	return all, nil
}

// openToAdd opens a file of results, which need not exist, and returns those that it has.
func openToAdd(name string) (*os.File, string, error) {
	file, err := os.OpenFile(name, os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o644)
	if err != nil {
		return nil, "", err
	}
	text, err := io.ReadAll(file)
	return file, string(text), err
}

// readGames returns the lines of a compressed file of records, always shuffled in the same way.
func readGames(name string) (games []string, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	lines := bufio.NewScanner(unpacked)
	for lines.Scan() {
		games = append(games, lines.Text())
	}
	shuffle(games, 1)
	return games, lines.Err()
}

func shuffle[T any](list []T, seed uint64) {
	rand.New(rand.NewPCG(seed, 1)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
