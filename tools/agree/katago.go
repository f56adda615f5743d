package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/safefile"
	"tengen/sgf"
	"tengen/tools/internal/katago"
)

// kataGoLosses returns what each move cost: the fall in its player's lead, by KataGo's search before and after it.
func (c *commandLine) kataGoLosses(ctx context.Context, record *sgf.Record) ([]float64, error) {
	g, err := record.Game(record.End())
	if err != nil {
		return nil, err
	}
	if start := g.BoardAfter(0); g.Len() == 0 || start.Hash() != 0 {
		return nil, errors.New("a record must be a legal game from an empty board")
	}
	leads, err := c.kataGoLeads(ctx, g)
	if err != nil {
		return nil, err
	}
	losses := make([]float64, g.Len())
	for i, m := range g.Moves() {
		if losses[i] = leads[i] - leads[i+1]; m.Color == board.White {
			losses[i] = -losses[i]
		}
	}
	return losses, nil
}

// kataGoLeads returns Black's lead after each number of moves, asking KataGo only for those not yet in the folder.
func (c *commandLine) kataGoLeads(ctx context.Context, g *game.Game) (map[int]float64, error) {
	digest := sha256.Sum256(fmt.Append(nil, filepath.Base(c.Model), katago.Query(g, c.Visits)))
	path := filepath.Join(c.Dir, fmt.Sprintf("katago-%x.json", digest[:6]))
	leads := map[int]float64{}
	if data, err := os.ReadFile(path); err == nil {
		_ = json.Unmarshal(data, &leads) // a file cut short is made again
	}
	var missing []*game.Game
	for earlier := g.Clone(); ; earlier.Undo() {
		if _, known := leads[earlier.Len()]; !known {
			missing = append(missing, earlier.Clone())
		}
		if earlier.Len() == 0 {
			break
		}
	}
	peer := &katago.Engine{Program: c.KataGo, Model: c.Model, Threads: c.Threads}
	defer peer.Close()
	const savedEvery = 24
	for some := range slices.Chunk(missing, savedEvery) {
		found, err := peer.Analyse(ctx, c.Visits, some...)
		if err != nil {
			return nil, err
		}
		for i, earlier := range some {
			leads[earlier.Len()] = found[i].RootInfo.ScoreLead
		}
		data, _ := json.Marshal(leads) // it holds only numbers
		if err := safefile.Write(path, data); err != nil {
			return nil, err
		}
	}
	return leads, nil
}
