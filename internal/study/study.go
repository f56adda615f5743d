// Package study keeps records on the study board. A study is SGF text and a
// version: each edit parses it, changes the tree and writes it back.
//
// Start with [Load]. A node is named by its place in the order of writing, from
// 0 for the root, which holds for one version only. edit.go has the changes
// that can be made, and import.go reads files.
package study

import (
	"errors"
	"fmt"

	"tengen/internal/record"
	"tengen/internal/store"
	"tengen/sgf"
)

// ErrNoNode refuses a number beyond the last node.
var ErrNoNode = errors.New("the study has no node of that number")

// Study is a stored study with its tree.
type Study struct {
	record.Study
	Record *sgf.Record
}

// Load parses a stored study.
func Load(stored record.Study) (*Study, error) {
	records, err := sgf.Parse([]byte(stored.SGF), "utf-8")
	if err != nil {
		return nil, fmt.Errorf("%w: study %s: %s", store.ErrDamaged, stored.ID, err.Error())
	}
	return &Study{stored, records[0]}, nil
}

// Node returns the node of that number.
func (s *Study) Node(number int) (*sgf.Node, error) {
	for n := range s.Record.Root.All() {
		if number--; number == -1 {
			return n, nil
		}
	}
	return nil, ErrNoNode
}
