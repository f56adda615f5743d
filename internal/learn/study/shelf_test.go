package study

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tengen/board"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func newShelf(t *testing.T) *Shelf {
	s, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return NewShelf(s, nil)
}

// desk is at one node of one of Ann's studies.
type desk struct {
	t             *testing.T
	shelf         *Shelf
	id            string
	version, node int
}

func (sh *Shelf) open(t *testing.T, text string) *desk {
	t.Helper()
	read, err := sh.Import(t.Context(), "ann", []byte(text), "")
	must(t, err)
	return &desk{t: t, shelf: sh, id: read.Games[0].ID, node: read.Games[0].Moves}
}

func (d *desk) try(e Edit) error {
	e.Expect, e.Node = &d.version, d.node
	return d.shelf.Edit(d.t.Context(), "ann", d.id, e, func(e Edited) { d.version, d.node = e.Version, e.Number })
}

func (d *desk) do(edits ...Edit) {
	d.t.Helper()
	for _, e := range edits {
		must(d.t, d.try(e))
	}
}

// wantText compares what is in memory, and what a restart would load, without the header and line breaks.
func (d *desk) wantText(want string) {
	d.t.Helper()
	for _, shelf := range []*Shelf{d.shelf, NewShelf(d.shelf.store, nil)} {
		must(d.t, shelf.Read(d.t.Context(), "ann", d.id, func(s *Study) error {
			if got := strings.NewReplacer("\n", "", "GM[1]FF[4]CA[UTF-8]", "").Replace(string(s.Text())); got != want {
				d.t.Errorf("got  %.200s\nwant %.200s", got, want)
			}
			return nil
		}))
	}
}

func move(x, y int) Edit { return Edit{Type: "move", Point: board.At(x, y)} }

var remove, restore, promote = Edit{Type: "remove"}, Edit{Type: "restore"}, Edit{Type: "promote"}

func TestAMoveAfterAGamesLastIsAVariation(t *testing.T) {
	const game = "(;SZ[9];B[aa];W[bb]"
	d := newShelf(t).open(t, game+")")
	d.do(move(2, 2), move(3, 3))
	d.wantText(game + "(;)(;B[cc];W[dd]))")
	d.node = 3 // the stop
	d.do(Edit{Type: "setup", Color: board.Black, Point: board.At(4, 4)})
	d.wantText(game + "(;)(;B[cc];W[dd])(;AB[ee]))")
	d.do(remove)
	d.node = 4
	d.do(remove)
	d.wantText(game + ")")
	d.do(restore)
	d.wantText(game + "(;)(;B[cc];W[dd]))")
	d.node = 5
	d.do(promote, move(4, 4))
	d.wantText(game + ";B[cc];W[dd];B[ee])")

	d = d.shelf.open(t, "(;SZ[9])")
	d.do(move(0, 0), move(1, 1))
	d.wantText(game + ")")
}

func TestRemovalsAreUndoneExactly(t *testing.T) {
	const text = `(;SZ[9];B[aa](;W[bb]ZZ[a\:b](;B[cc])(;B[dd]C[d]))(;W[ee])`
	d := newShelf(t).open(t, text+")")
	d.do(remove)
	d.do(remove, move(5, 5))
	d.wantText("(;SZ[9];B[aa](;W[ee])(;W[ff]))")
	d.shelf = NewShelf(d.shelf.store, nil)
	d.do(restore, restore)
	d.wantText(text + "(;W[ff]))")
	if err := d.try(restore); d.node != 3 || !errors.Is(err, ErrBadEdit) {
		t.Errorf("at node %d, a third gave %v", d.node, err)
	}
}

func TestAnEditShowsWhatAReaderOfTheFileWouldSee(t *testing.T) {
	d := newShelf(t).open(t, "(;SZ[9]HA[2])")
	d.do(move(4, 4))
	d.wantText("(;SZ[9]HA[2]AB[gc][cg];W[ee])")
}

func TestTheLogIsFoldedIntoTheText(t *testing.T) {
	d := newShelf(t).open(t, "(;SZ[9];B[aa])")
	d.do(Edit{Type: "comment", Text: "first"})
	must(t, d.shelf.Read(t.Context(), "ann", d.id, func(s *Study) error { s.logged = maxLogged; return nil }))
	d.do(Edit{Type: "comment", Text: "second"}, move(1, 1))
	stored, err := d.shelf.store.Study(t.Context(), "ann", d.id)
	if err != nil || stored.Version != 3 || len(stored.Edits) != 1 || !strings.Contains(stored.SGF, "second") {
		t.Errorf("%+v, %v", stored, err)
	}
	d.wantText("(;SZ[9];B[aa]C[second](;)(;W[bb]))")
}

func TestAnEditPastALimitLeavesNoTrace(t *testing.T) {
	shelf := newShelf(t)
	for text, e := range map[string]Edit{
		"(;GC[" + strings.Repeat("x", MaxBytes-100) + "])": {Type: "comment", Text: strings.Repeat("]", 50)},
		"(" + strings.Repeat(";", MaxNodes) + ")":          move(0, 0),
	} {
		d := shelf.open(t, text)
		if err := d.try(e); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", e.Type, err)
		}
		d.wantText(text)
	}
}

func TestTheCacheKeepsToItsBudget(t *testing.T) {
	shelf := newShelf(t)
	shelf.cache = newCache(5000)
	var desks []*desk
	for _, name := range "abcde" {
		desks = append(desks, shelf.open(t, "(;GN["+string(name)+"])"))
	}
	for _, d := range slices.Concat(desks, desks) {
		d.do(move(d.version, 0))
	}
	desks[0].wantText("(;GN[a];B[aa];W[ba])")
	if c := shelf.cache; c.room < 0 || len(c.slots) != 2 || c.idle.Len() != 2 {
		t.Errorf("%d studies are kept, with %d bytes to spare", len(c.slots), c.room)
	}
}

// plainOutline numbers the nodes by walking them all.
func plainOutline(s *Study) (nodes []TreeNode) {
	all := slices.Collect(s.Record.Root.All())
	for _, n := range all {
		move, _ := n.Move()
		nodes = append(nodes, TreeNode{slices.Index(all, n.Parent()), move, n.Get("C") != "", len(n.IDs()) == 0})
	}
	return nodes
}

// The numbers, the splices, the bound on the size and the log all answer to the plain tree and its text.
func TestAnyEditsKeepTheShortCutsTrue(t *testing.T) {
	types := []EditType{"move", "move", "move", "setup", "turn", "mark", "comment", "remove", "remove", "restore", "promote"}
	rapid.Check(t, func(t *rapid.T) {
		stored := saved.Study{SGF: "(;GM[1]FF[4]CA[UTF-8]SZ[3]\n;B[aa]\n(;W[bb];B[cc])\n(;W[cc]C[c];))\n", Recorded: true}
		s, err := Load(stored)
		must(t, err)
		nodes := s.View().Nodes
		for range 40 {
			edited, err := s.edit(Edit{
				Expect: new(s.Version), Node: rapid.IntRange(0, s.len()-1).Draw(t, "node"), Type: rapid.SampledFrom(types).Draw(t, "type"),
				Point: board.At(rapid.IntRange(0, 2).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y")),
				Color: board.Color(rapid.IntRange(0, 2).Draw(t, "color")), Mark: "label", Text: rapid.SampledFrom([]string{"", `]]\`}).Draw(t, "text"),
			})
			if err != nil {
				continue
			}
			stored.Edits = append(stored.Edits, s.pending)
			splice := edited.Splice
			end := splice.At + splice.Removed
			for i := end; i < len(nodes); i++ {
				if nodes[i].Parent >= end {
					nodes[i].Parent += len(splice.Nodes) - splice.Removed
				}
			}
			nodes = slices.Replace(nodes, splice.At, end, splice.Nodes...)
			want := plainOutline(s)
			if at, _ := s.Node(edited.Number); !slices.Equal(nodes, want) || !slices.Equal(s.View().Nodes, want) || at != edited.At {
				t.Fatalf("%s\nspliced %v\nviewed  %v\nwant    %v", s.Text(), nodes, s.View().Nodes, want)
			}
			if len(s.Text()) > s.bytes {
				t.Fatalf("%s is over %d bytes", s.Text(), s.bytes)
			}
		}
		if replayed, err := Export(stored); err != nil || replayed != string(s.Text()) {
			t.Fatalf("%s\nis replayed as\n%s%v", s.Text(), replayed, err)
		}
	})
}

func TestADamagedLogIsReported(t *testing.T) {
	for _, step := range []saved.Step{
		{Type: "paint"}, {Type: saved.AddChild, Node: 1}, {Type: saved.RemoveNode}, {Type: saved.RestoreNode}, {Type: saved.SetProperty},
	} {
		if _, err := Load(saved.Study{SGF: "(;SZ[9])", Edits: []saved.StudyEdit{{step}}}); !errors.Is(err, saved.ErrDamaged) {
			t.Errorf("%+v: got %v", step, err)
		}
	}
}

// What is stored is read again, and must not be mended into something else.
func TestEveryCaseIsStoredAsItWasRead(t *testing.T) {
	files, _ := filepath.Glob("../../../testdata/cases/*")
	checked := 0
	for _, file := range files {
		data, _ := os.ReadFile(file)
		read, _ := readFile(data, "")
		for _, g := range read.Games {
			if again, err := Load(g.study); err != nil || string(again.Text()) != g.study.SGF {
				t.Errorf("%s changed: %v", file, err)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no case was found")
	}
}
