package lesson

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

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

// Words returns the lesson's text in the first of the wanted languages that it
// has, whatever the region or script, and otherwise in English.
func (l *Lesson) Words(wanted ...language.Tag) Words {
	for _, tag := range wanted {
		base, _ := tag.Base()
		for _, words := range l.words {
			if own, _ := words.Language.Base(); own == base {
				return words
			}
		}
	}
	return l.words[0]
}

// loadWords reads the English text, and whatever translations the lesson has.
func (l *Lesson) loadWords(files fs.FS) error {
	english := "text/en/" + l.ID + ".yaml"
	translations, err := fs.Glob(files, "text/*/"+l.ID+".yaml")
	if err != nil {
		return err
	}
	translations = slices.DeleteFunc(translations, func(file string) bool { return file == english })
	for _, file := range append([]string{english}, translations...) {
		words, err := l.readWords(files, file)
		if err != nil {
			return err
		}
		l.words = append(l.words, words)
	}
	return nil
}

func (l *Lesson) readWords(files fs.FS, file string) (words Words, err error) {
	var nodes struct{ Steps map[string]yaml.Node }
	if err := decode(files, file, &words, &nodes); err != nil {
		return words, err
	}
	if words.Language, err = language.Parse(path.Base(path.Dir(file))); err != nil {
		return words, fmt.Errorf("%s:1: the folder's name must be a language's code, such as fr or zh-Hans", file)
	}
	if words.Title == "" || words.Summary == "" {
		return words, fmt.Errorf("%s:1: a lesson needs a title and a summary", file)
	}
	for _, s := range l.Steps {
		node, found := nodes.Steps[s.ID]
		if !found {
			return words, fmt.Errorf("%s: %s has no text for the step %q", s.source, file, s.ID)
		}
		text := words.Steps[s.ID]
		missing, surplus := s.missingText(text), ""
		if len(l.words) > 0 {
			english := l.words[0].Steps[s.ID]
			missing, surplus = cmp.Or(missing, english.fieldNotIn(text)), text.fieldNotIn(english)
		}
		switch {
		case missing != "":
			return words, fmt.Errorf("%s:%d: the step %q needs a text for %q", file, node.Line, s.ID, missing)
		case surplus != "":
			return words, fmt.Errorf("%s:%d: the step %q has no %q in English", file, node.Line, s.ID, surplus)
		}
		delete(nodes.Steps, s.ID)
	}
	if spare := slices.Sorted(maps.Keys(nodes.Steps)); len(spare) > 0 {
		return words, fmt.Errorf("%s:%d: there is no position for the step %q", file, nodes.Steps[spare[0]].Line, spare[0])
	}
	return words, nil
}

func (s *Step) missingText(text Text) string {
	switch {
	case text.Say == "":
		return "say"
	case s.Input() == StartGame:
	case text.Hint == "":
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
