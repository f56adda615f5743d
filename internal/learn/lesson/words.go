package lesson

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

// Words is all the text of a lesson, in one language.
type Words struct {
	Language       language.Tag `yaml:"-"`
	Title, Summary string
	// Steps holds each step's text, by its id.
	Steps map[string]Text
}

// Text is all the words of a step, in one language.
type Text struct {
	Say   string `yaml:"say" json:"say"`
	Hint  string `yaml:"hint" json:"hint"`
	Right string `yaml:"right" json:"right"`
	// Wrong explains a wrong answer where the rules cannot.
	Wrong   string            `yaml:"wrong" json:"wrong"`
	Choices map[string]string `yaml:"choices" json:"choices,omitempty"`
}

// A translation is a lesson's text in one language, parsed when first needed.
// The texts are five sixths of the course, and a learner reads few of them.
type translation struct {
	file     string
	language language.Tag
	read     func() (Words, error)
	// readTitle leaves out the steps.
	readTitle func() (Words, error)
}

// Words returns the lesson's text in the first of the wanted languages that it
// has, whatever the region or script, and otherwise in English.
func (l *Lesson) Words(wanted ...language.Tag) Words {
	words, _ := l.translationFor(wanted).read() // Load has found any fault, in a test if the course is built in
	return words
}

// TitlePage is [Lesson.Words] without the steps, and much quicker.
func (l *Lesson) TitlePage(wanted ...language.Tag) Words {
	words, _ := l.translationFor(wanted).readTitle() // as in Words
	return words
}

func (l *Lesson) translationFor(wanted []language.Tag) translation {
	for _, tag := range wanted {
		base, _ := tag.Base()
		for _, t := range l.translations {
			if own, _ := t.language.Base(); own == base {
				return t
			}
		}
	}
	return l.translations[0]
}

// A textFolder holds the texts in one language.
type textFolder struct {
	name     string
	language language.Tag
}

// findLanguages lists the folders of text, English first.
func findLanguages(files fs.FS) ([]textFolder, error) {
	folders := []textFolder{{"text/en", language.English}}
	entries, err := fs.ReadDir(files, "text")
	for _, entry := range entries {
		tag, err := language.Parse(entry.Name())
		switch {
		case !entry.IsDir() || entry.Name() == "en":
		case err != nil:
			return nil, fmt.Errorf("text/%s: the folder's name must be a language's code, such as fr or zh-Hans", entry.Name())
		default:
			folders = append(folders, textFolder{"text/" + entry.Name(), tag})
		}
	}
	return folders, err
}

// findTranslations notes the English text, and whatever others the lesson has.
func (l *Lesson) findTranslations(files fs.FS, folders []textFolder) {
	for i, folder := range folders {
		file := folder.name + "/" + l.ID + ".yaml"
		if _, err := fs.Stat(files, file); err != nil && i > 0 {
			continue
		}
		reader := func(part func([]byte) []byte) func() (Words, error) {
			return sync.OnceValues(func() (Words, error) {
				words := Words{Language: folder.language}
				data, err := fs.ReadFile(files, file)
				if err == nil {
					err = parse(file, part(data), &words)
				}
				return words, err
			})
		}
		l.translations = append(l.translations, translation{file, folder.language, reader(slices.Clip), reader(titlePage)})
	}
}

// checkWords holds a text to the lesson's steps, and to the English.
func (l *Lesson) checkWords(files fs.FS, t translation) error {
	words, err := t.read()
	if err != nil {
		return err
	}
	var nodes struct {
		Title, Summary string
		Steps          map[string]yaml.Node
	}
	file := t.file
	if err := decode(files, file, &nodes); err != nil {
		return err
	}
	if page, _ := t.readTitle(); page.Title == "" || page.Summary == "" {
		return fmt.Errorf("%s:1: a lesson needs a title and a summary, before its steps", file)
	}
	for _, s := range l.Steps() {
		node, found := nodes.Steps[s.ID]
		if !found {
			return fmt.Errorf("%s: %s has no text for the step %q", s.source, file, s.ID)
		}
		text, english := words.Steps[s.ID], l.Words().Steps[s.ID]
		missing, surplus := cmp.Or(s.missingText(text), english.fieldNotIn(text)), text.fieldNotIn(english)
		switch {
		case missing != "":
			return fmt.Errorf("%s:%d: the step %q needs a text for %q", file, node.Line, s.ID, missing)
		case surplus != "":
			return fmt.Errorf("%s:%d: the step %q has no %q in English", file, node.Line, s.ID, surplus)
		}
		delete(nodes.Steps, s.ID)
	}
	if spare := slices.Sorted(maps.Keys(nodes.Steps)); len(spare) > 0 {
		return fmt.Errorf("%s:%d: there is no position for the step %q", file, nodes.Steps[spare[0]].Line, spare[0])
	}
	return nil
}

func (s *Step) missingText(text Text) string {
	switch {
	case text.Say == "":
		return "say"
	case s.Input() == StartGame:
	case text.Hint == "" && s.From == "":
		return "hint"
	case text.Right == "":
		return "right"
	case text.Wrong == "" && s.task.byTeacher && (s.Input() == Choose || !s.answers.IsZero()):
		return "wrong"
	}
	return ""
}

// fieldNotIn names a field or a choice that t fills and other does not, if there is one.
func (t Text) fieldNotIn(other Text) string {
	own, others := t.fields(), other.fields()
	for _, name := range slices.Sorted(maps.Keys(own)) {
		if own[name] != "" && others[name] == "" {
			return name
		}
	}
	return ""
}

func (t Text) fields() map[string]string {
	fields := map[string]string{"say": t.Say, "hint": t.Hint, "right": t.Right, "wrong": t.Wrong}
	for choice, label := range t.Choices {
		fields["choices: "+choice] = label
	}
	return fields
}
