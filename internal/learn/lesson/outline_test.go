package lesson

import (
	"io/fs"
	"testing"

	"golang.org/x/text/language"
)

// Load holds the headings and the covers to the parser. This does the same for the titles.
func TestTitlesAreThoseOfTheWholeLesson(t *testing.T) {
	for _, l := range builtin(t) {
		for _, tr := range l.translations {
			if page, words := l.TitlePage(tr.language), l.Words(tr.language); page.Title != words.Title || page.Summary != words.Summary || page.Steps != nil {
				t.Errorf("%s: the title page is %+v", tr.file, page)
			}
		}
	}
}

// BenchmarkOpen times what each page waits for at a cold start, beside parsing every lesson in one language.
func BenchmarkOpen(b *testing.B) {
	files, _ := fs.Sub(content, "content")
	whole := func(l *Lesson) { l.Steps(); l.Words(language.Japanese) }
	each := func(read func(*Lesson)) func(Course) {
		return func(c Course) {
			for _, l := range c {
				read(l)
			}
		}
	}
	for _, page := range []struct {
		name string
		read func(Course)
	}{
		{"progress", func(c Course) { c.Continue(Place{}, func(string) bool { return false }) }},
		{"lesson", func(c Course) { whole(c.Lesson("ladder")) }},
		{"list", each(func(l *Lesson) { l.Cover(); l.TitlePage(language.Japanese) })},
		{"everything", each(whole)},
	} {
		b.Run(page.name, func(b *testing.B) {
			for b.Loop() {
				course, err := open(files)
				if err != nil {
					b.Fatal(err)
				}
				page.read(course)
			}
		})
	}
}
