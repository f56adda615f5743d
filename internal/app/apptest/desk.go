package apptest

import (
	"fmt"
	"strings"

	"tengen/internal/app"
	"tengen/internal/learn/study"
)

// KoRecord ends with Black taking a ko at cb.
const KoRecord = "(;SZ[5]KM[0.5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])"

// Desk is a person at one node of a study.
type Desk struct {
	*Person
	app.EditedView
}

// Import opens a file.
func (p *Person) Import(text string) (app.ImportView, error) {
	return p.App.Import(p.Ctx, p.Owner, []byte(text), "")
}

// Open imports a record, and sits down at its root.
func (p *Person) Open(text string) *Desk { return p.Desk(Must(p.Import(text)).Studies[0].ID) }

// Desk sits down at a study's root.
func (p *Person) Desk(id string) *Desk {
	return &Desk{p, app.EditedView{Study: Decode[study.View](string(Must(p.App.Study(p.Ctx, p.Owner, id))))}}
}

// Here names the node.
func (d *Desk) Here() app.NodeName { return app.NodeName{Study: d.Study.ID, Number: d.Node} }

// Try makes an edit at the node from fields in JSON, and does not look at the reply.
func (d *Desk) Try(fields string) (app.EditedView, error) {
	edit := Decode[study.Edit](fmt.Sprintf(`{"expect": %d, "node": %d, %s}`, d.Study.Version, d.Node, fields))
	return d.App.EditStudy(d.Ctx, d.Owner, d.Study.ID, edit, false)
}

// Edit makes one that must succeed.
func (d *Desk) Edit(fields string) { d.EditedView = Must(d.Try(fields)) }

// WantText compares the study's record, without its header and line breaks.
func (d *Desk) WantText(want string) {
	d.T.Helper()
	text := Content(d.App.StudyRecord(d.Ctx, d.Owner, d.Study.ID))
	if got := strings.NewReplacer("\n", "", "GM[1]FF[4]CA[UTF-8]", "").Replace(text); got != want {
		d.T.Errorf("got  %s\nwant %s", got, want)
	}
}
