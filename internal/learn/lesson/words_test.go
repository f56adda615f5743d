package lesson

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"golang.org/x/text/language"
)

// Loading has checked each translation that there is. This finds the files that are missing or spare.
func TestTranslationsAreComplete(t *testing.T) {
	course := builtin(t)
	files, _ := fs.Glob(content, "content/text/*/*")
	for _, file := range files {
		if course.Lesson(strings.TrimSuffix(path.Base(file), ".yaml")) == nil {
			t.Errorf("%s:1: %s has no such lesson", file, courseFile)
		}
	}
	for code, script := range map[string]*unicode.RangeTable{"zh-Hans": unicode.Han, "ja": unicode.Hiragana, "ko": unicode.Hangul} {
		inScript := func(r rune) bool { return unicode.Is(script, r) }
		for _, l := range course {
			file, words := "text/"+code+"/"+l.ID+".yaml", l.Words(language.MustParse(code))
			if words.Language.String() != code {
				t.Errorf("%s is missing: a lesson comes in every language", file)
				continue
			}
			for id, text := range words.Steps {
				english := l.Words().Steps[id]
				copied := slices.ContainsFunc([]string{text.Hint, text.Right, text.Wrong}, func(own string) bool {
					return own != "" && slices.Contains([]string{english.Hint, english.Right, english.Wrong}, own)
				})
				if copied || !strings.ContainsFunc(text.Say, inScript) {
					t.Errorf("%s: the step %q is not translated", file, id)
				}
			}
		}
	}
}

func loadTranslated(folder, english, translation string) (Course, error) {
	return Load(fstest.MapFS{
		"course.yaml":                     {Data: []byte(sampleCourse)},
		"positions/sample.yaml":           {Data: []byte(samplePositions)},
		"text/en/sample.yaml":             {Data: []byte(english)},
		"text/" + folder + "/sample.yaml": {Data: []byte(translation)},
	})
}

func TestEnglishStandsInForAMissingTranslation(t *testing.T) {
	course, err := loadTranslated("de", sampleText, strings.Replace(sampleText, "Sample", "Beispiel", 1))
	if err != nil {
		t.Fatal(err)
	}
	if got := course[0].Words(language.Korean); got.Title != "Sample" || got.Language != language.English {
		t.Errorf("in Korean: %+v", got)
	}
	if got := course[0].Words(language.Korean, language.MustParse("de-AT")); got.Title != "Beispiel" {
		t.Errorf("in Korean or else German: %+v", got)
	}
}

func TestFaultsInTranslationsNameFileAndLine(t *testing.T) {
	const wrong, choices = "    wrong: No.\n", "    choices: {a: A}\n"
	for _, c := range []struct{ folder, english, translation, want string }{
		{"ja", wrong, "", `text/ja/sample.yaml:5: the step "first" needs a text for "wrong"`},
		{"ja", "", wrong, `text/ja/sample.yaml:5: the step "first" has no "wrong" in English`},
		{"ja", choices, "", `text/ja/sample.yaml:5: the step "first" needs a text for "choices: a"`},
		{"ja", "", "  spare:\n    say: Hello.\n", `text/ja/sample.yaml:9: there is no position for the step "spare"`},
		{"ja", "", "    rihgt: Yes.\n", `text/ja/sample.yaml:8: field rihgt not found`},
		{"in japanese", "", "", `text/in japanese: the folder's name must be a language's code`},
	} {
		_, err := loadTranslated(c.folder, sampleText+c.english, sampleText+c.translation)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s…", err, c.want)
		}
	}
}

func TestTheBuiltinTextsAreSound(t *testing.T) {
	if _, err := Load(os.DirFS("content")); err != nil {
		t.Error(err)
	}
}
