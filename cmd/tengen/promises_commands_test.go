package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// addCommandLine adds each subcommand with its arguments, flags and their choices.
func (s surface) addCommandLine(t *testing.T) {
	parser, err := kong.New(&commandLine{})
	if err != nil {
		t.Fatal(err)
	}
	s.addCommand("tengen", parser.Model.Node)
}

func (s surface) addCommand(path string, command *kong.Node) {
	addValue := func(name string, value *kong.Value) {
		s.add(path, name)
		if value.Enum != "" {
			for _, choice := range value.EnumSlice() {
				s.add(path, name+"="+choice)
			}
		}
	}
	for i, argument := range command.Positional {
		addValue(fmt.Sprint("$", i+1), argument)
	}
	for _, flag := range command.Flags {
		addValue("--"+flag.Name, flag.Value)
		for _, alias := range flag.Aliases {
			addValue("--"+alias, flag.Value)
		}
		if flag.Short != 0 {
			s.add(path, "-"+string(flag.Short))
		}
	}
	for _, child := range command.Children {
		for _, name := range append([]string{child.Name}, child.Aliases...) {
			s.add(path, name)
			s.addCommand(path+" "+name, child)
		}
	}
}

func (s surface) addGTP(t *testing.T) {
	for _, rules := range []string{"chinese", "atari"} {
		reply := outputOf(t, t.TempDir(), "list_commands\n", "tengen", "gtp", "--rules", rules)
		s.add("GTP under "+rules+" rules", strings.Fields(strings.TrimPrefix(reply, "="))...)
	}
}

// analysisQueries use every field of the protocol, and draw every kind of reply.
const analysisQueries = `
	{"id": "all", "boardXSize": 5, "boardYSize": 5, "rules": "chinese", "whiteHandicapBonus": "N", "komi": 7.5,
		"initialStones": [], "initialPlayer": "B", "moves": [], "analyzeTurns": [0], "priority": 1, "priorities": [1],
		"overrideSettings": {}, "maxVisits": 8, "reportDuringSearchEvery": 60, "analysisPVLen": 2,
		"includeOwnership": true, "includeMovesOwnership": true, "includePolicy": true, "avoidMoves": [],
		"allowMoves": [{"player": "B", "moves": ["B2", "B4", "D2", "D4"], "untilDepth": 1}]}
	{"id": "mirrored", "boardXSize": 4, "boardYSize": 4, "rules": "chinese", "moves": [], "maxVisits": 4}
	{"id": "warning", "boardXSize": 5, "boardYSize": 5, "rules": "chinese", "moves": [], "maxVisits": 1, "unheardOf": 1}
	{"id": "error"}
	{"id": "action", "action": "query_version"}
	{"id": "action", "action": "query_models"}
	{"id": "action", "action": "clear_cache"}
	{"id": "action", "action": "terminate", "terminateId": "none", "turnNumbers": [9]}
	{"id": "action", "action": "terminate_all", "turnNumbers": [9]}`

// addAnalysis adds the replies' fields, the actions, and the fields of a query that draw no complaint.
func (s surface) addAnalysis(t *testing.T) {
	queries := decodeAll(t, analysisQueries)
	var input strings.Builder
	for _, query := range queries {
		_ = json.NewEncoder(&input).Encode(query) // it was JSON before
	}
	for _, reply := range decodeAll(t, outputOf(t, t.TempDir(), input.String(), "tengen", "analysis", "--threads", "1")) {
		s.add("Analysis reply", jsonFields("", reply)...)
		if action, ok := reply["action"].(string); ok {
			s.add("Analysis query", "action="+action)
		} else if field, ok := reply["field"].(string); ok && reply["id"] == "all" {
			delete(queries[0], field)
		}
	}
	s.add("Analysis query", jsonFields("", queries[0])...)
}

// addJSONOutputs adds the fields that --json prints, on inputs that bring out the optional ones.
func (s surface) addJSONOutputs(t *testing.T) {
	const (
		blunders = "(;SZ[7]KM[7.5];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa];W[eb])"
		finished = "(;SZ[5]RU[Japanese]AB[ba:be]AW[da:de];B[];W[])"
	)
	for _, run := range []struct{ command, arguments, input string }{
		{"sgf info", "-", blunders},
		{"review", "- --visits 8 --level 5 --threads 1", blunders},
		{"score", "- --threads 1", finished},
		{"atari solve", "--size 3", ""},
		{"atari solve", "--size 9 --time 1ms", ""},
		{"match", "random random --rules atari --size 5 --games 2 --sprt 0,10", ""},
	} {
		command := "tengen " + run.command + " --json"
		for _, line := range decodeAll(t, outputOf(t, t.TempDir(), run.input, strings.Fields(command+" "+run.arguments)...)) {
			s.add(command, jsonFields("", line)...)
		}
	}
}

// jsonFields returns the path of every field in a value, such as moves[].number.
func jsonFields(path string, value any) (paths []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			paths = append(append(paths, fieldPath(path, name)), jsonFields(fieldPath(path, name), field)...)
		}
	case []any:
		for _, item := range value {
			paths = append(paths, jsonFields(path+"[]", item)...)
		}
	}
	return paths
}

func fieldPath(parent, name string) string { return strings.TrimPrefix(parent+"."+name, ".") }

func decodeAll(t *testing.T, text string) (objects []map[string]any) {
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var object map[string]any
		if err := decoder.Decode(&object); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		objects = append(objects, object)
	}
	return objects
}

// outputOf runs a command in dir, and returns what it prints. TestMain puts tengen on the path.
func outputOf(t *testing.T, dir, input string, words ...string) string {
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Stdin, command.Stderr = dir, strings.NewReader(input), &complaints
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(words, " "), err, &complaints)
	}
	return string(text)
}
