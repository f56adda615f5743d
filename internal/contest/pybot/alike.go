package pybot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Alike is a set of bots whose code differs only in names, comments, spacing and quoted text.
type Alike struct {
	Names []string
	// Statements is the length of that code. Short bots may be alike by chance.
	Statements int
}

var (
	token      = regexp.MustCompile(`[\pL\pM\pN_]+|\S`)
	identifier = regexp.MustCompile(`^[\pL_]`)
)

// fixedWords are those of Python that a bot is likely to use, and that no one can rename.
var fixedWords = strings.Fields(`and as assert break class continue def del elif else except False
	finally for from global if import in is lambda None nonlocal not or pass raise return True try
	while with yield abs all any dict enumerate filter float frozenset int iter len list map max min
	next print range reversed set sorted str sum tuple zip`)

// FindAlike returns the sets of two or more, in the order of the bots.
func FindAlike(bots []Bot) []Alike {
	var sets []Alike
	known := map[string]int{}
	for _, bot := range bots {
		shape := bot.shape()
		key := strings.Join(shape, "\n")
		if _, seen := known[key]; !seen {
			known[key], sets = len(sets), append(sets, Alike{Statements: len(shape)})
		}
		sets[known[key]].Names = append(sets[known[key]].Names, bot.Name)
	}
	return slices.DeleteFunc(sets, func(a Alike) bool { return len(a.Names) < 2 || a.Statements == 0 })
}

// shape is the code of a bot and of its own modules, with each name replaced by
// its number in order of appearance.
func (b Bot) shape() []string {
	code := outlineOf(b.Source)
	modules := fileSet{}
	modules.addImports(b.home(), code)
	statements := code.statements
	for _, path := range modules.sorted() {
		if isPython(path) && path != b.Path && !slices.Contains(b.outranked, stem(within(b.home(), path))) {
			statements = append(statements, outlineOf([]byte(textOf(path))).statements...)
		}
	}
	numbers := map[string]int{}
	var shape []string
	for _, s := range statements {
		if strings.Trim(s.text, `"rRuU`) == "" { // a docstring
			continue
		}
		tokens := token.FindAllString(s.text, -1)
		for i, name := range tokens {
			if identifier.MatchString(name) && !slices.Contains(fixedWords, name) {
				if numbers[name] == 0 {
					numbers[name] = len(numbers) + 1
				}
				tokens[i] = fmt.Sprint("$", numbers[name])
			}
		}
		shape = append(shape, strings.Join(tokens, " "))
	}
	return shape
}
