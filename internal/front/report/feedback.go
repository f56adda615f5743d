package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"tengen/internal/contest/arena"
	"tengen/internal/safefile"
)

//go:embed feedback.html
var feedbackLayout string

// feedback is what one student's page shows. It says nothing of their classmates.
type feedback struct {
	Mark
	Verdict string
	Stories []story
	Style   template.CSS
}

// Save writes marks.csv into a folder, and a page for each student into its folder feedback.
func (marks Marks) Save(dir string) error {
	layout, err := template.New("feedback.html").Parse(feedbackLayout)
	if err != nil {
		return err
	}
	pages := filepath.Join(dir, "feedback")
	if err := os.MkdirAll(pages, 0o755); err != nil {
		return fmt.Errorf("%w: name another folder with --out", err)
	}
	times := map[string]int{}
	for _, m := range marks {
		name := arena.Slug(m.Name)
		folded := strings.ToLower(name) // as many disks do
		if times[folded]++; times[folded] > 1 {
			name += fmt.Sprint("~", times[folded])
		}
		write := func(w io.Writer) error { return layout.Execute(w, m.feedback()) }
		if err := safefile.WriteWith(filepath.Join(pages, name+".html"), write); err != nil {
			return err
		}
	}
	if err := safefile.WriteWith(filepath.Join(dir, "marks.csv"), marks.WriteCSV); err != nil {
		return fmt.Errorf("%w: if another program has the file open, close it and run the same command", err)
	}
	return nil
}

func (m Mark) feedback() feedback {
	page := feedback{Mark: m, Verdict: "This hand-in was " + m.Problem, Style: template.CSS(pageStyle)}
	var check Check
	for _, t := range m.trials {
		page.Stories = append(page.Stories, check.tell(t))
		page.Verdict = check.Verdict()
	}
	page.Verdict = strings.ToUpper(page.Verdict[:1]) + strings.TrimSuffix(page.Verdict[1:], ".") + "."
	if m.OK {
		page.Verdict += " " + Steps(m.Steps)
	}
	return page
}
