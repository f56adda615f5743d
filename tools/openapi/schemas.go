package main

import (
	"cmp"
	"fmt"
	"log"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/fault"
	"tengen/internal/front/api"
)

// names has the types that cannot go by their Go name, less "View", because it leans on its package or is taken.
var names = map[string]string{
	"access.Outcome": "LinkOutcome", "app.ListView": "GameList", "app.NodeView": "NodeView", "board.Point": "Vertex", "board.Set": "Points",
	"fault.Code": "FaultCode", "fault.Error": "Fault", "game.Reason": "ResultReason", "human.Estimate": "RankEstimate",
	"lesson.Attempt": "StepAttempt", "lesson.Input": "StepInput", "lesson.Marks": "StepMarks", "lesson.Note": "StepNote",
	"lesson.Params": "StepParams", "lesson.Text": "StepText", "review.Move": "ReviewedMove", "review.Verdict": "RetryVerdict",
	"habit.Phase": "GamePart", "saved.Record": "ListedRecord", "app.Selection": "GameSelection", "app.QueueView": "ReviewQueue",
	"guess.Marked": "MarkedGuess", "guess.Score": "GuessScore", "guess.Verdict": "GuessVerdict",
	"problem.Key": "AnswerKey", "problem.Note": "AuthorsNote",
	"class.Standing": "ClassStanding", "class.Method": "PairingMethod", "app.DeskView": "PupilDesk", "app.PupilView": "OwnClass", "app.MatchView": "ClassMatch",
	"app.RankView": "Ranking", "rating.Estimate": "PlayerRank",
	"app.SeatViews": "Seats", "app.TimeView": "SideTime", "saved.Seat": "AskedSeat", "saved.Seats": "AskedSeats",
	"saved.Position": "StartingStones", "study.Info": "StudyInfo", "study.Marks": "NodeMarks", "study.View": "Study", "table.Request": "NewGame",
}

// schemas collects a named schema for each named type.
type schemas struct {
	source
	named jsonschema.Definitions
	types map[string]reflect.Type
	// replied holds the structs of replies, which need another schema in a request.
	replied map[reflect.Type]bool
}

func newSchemas(comments source) *schemas {
	point := &jsonschema.Schema{Type: "string", Pattern: "^[a-y]{2}$", Description: "As in SGF: x and then y, from the top left, with a for 0."}
	return &schemas{comments, jsonschema.Definitions{"Point": point}, map[string]reflect.Type{}, map[reflect.Type]bool{}}
}

func (s *schemas) ofReply(t reflect.Type) *jsonschema.Schema   { return s.of(t, false) }
func (s *schemas) ofRequest(t reflect.Type) *jsonschema.Schema { return s.of(t, true) }

func (s *schemas) of(t reflect.Type, request bool) *jsonschema.Schema {
	if t == nil {
		return nil
	}
	reflector := jsonschema.Reflector{
		Anonymous: true, AllowAdditionalProperties: true, RequiredFromJSONSchemaTags: request,
		Namer:         func(t reflect.Type) string { return s.name(t, request) },
		LookupComment: s.comment,
		Mapper:        s.ofValue,
	}
	schema := reflector.ReflectFromType(t)
	s.keep(schema, schema.Definitions, request)
	return &jsonschema.Schema{Ref: schema.Ref, Type: schema.Type, Items: schema.Items}
}

// keep takes the definitions that a schema leads to. The reflector also defines the types of shadowed fields.
func (s *schemas) keep(schema *jsonschema.Schema, definitions jsonschema.Definitions, request bool) {
	if schema == nil {
		return
	}
	if name := path.Base(schema.Ref); definitions[name] != nil && s.named[name] == nil {
		s.named[name] = definitions[name]
		s.keep(definitions[name], definitions, request)
		if t := s.types[name]; t.Kind() == reflect.Struct {
			s.replied[t] = s.replied[t] || !request
			refine(definitions[name], t, request)
		}
	}
	s.keep(schema.Items, definitions, request)
	s.keep(schema.AdditionalProperties, definitions, request)
	for property := range schema.Properties.ValuesFromOldest() {
		s.keep(property, definitions, request)
	}
}

func nameOf(t reflect.Type) string {
	return cmp.Or(names[t.String()], strings.TrimSuffix(t.Name(), "View"))
}

func (s *schemas) name(t reflect.Type, request bool) string {
	name := nameOf(t)
	if request && s.replied[t] {
		name = "Asked" + name
	}
	if other := s.types[name]; name != "" && other != nil && other != t {
		log.Fatalf("%v and %v are both called %s: add one to the names in tools/openapi/schemas.go", t, other, name)
	}
	s.types[name] = t
	return name
}

func reference(name string) *jsonschema.Schema { return &jsonschema.Schema{Ref: "#/$defs/" + name} }

// ofValue describes what reflection cannot: a type that writes its own JSON, or whose values are constants.
func (s *schemas) ofValue(t reflect.Type) *jsonschema.Schema {
	if t.Kind() == reflect.Map && t.Key() == reflect.TypeFor[board.Point]() { // a number, but a string as a key
		return &jsonschema.Schema{Type: "object", AdditionalProperties: s.ofReply(t.Elem())}
	}
	schema := &jsonschema.Schema{Type: "string"}
	switch constants := s.constants[key(t)]; t {
	case reflect.TypeFor[board.Point]():
		schema.Pattern, schema.Description = "^([a-y]{2}|pass)$", "A Point, or `pass`."
	case reflect.TypeFor[board.Set]():
		schema.Type, schema.Items = "array", reference("Point")
	case reflect.TypeFor[board.Color]():
		schema.Enum = values(board.Black, board.White)
	case reflect.TypeFor[human.Rank]():
		schema.Pattern, schema.Description = "^[1-9][0-9]?[kd]$", "A rank in kyu or dan, such as `12k` or `2d`."
	case reflect.TypeFor[game.Scoring]():
		schema.Enum = values(game.Area, game.Territory)
	case reflect.TypeFor[fault.Params]():
		schema.Type, schema.AdditionalProperties = "object", &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "number"}}}
	case reflect.TypeFor[fault.Code](): // no enum, as there will be more
		schema.Description = s.comment(t, "") + "\n\n| Code | Status | Meaning |\n|---|---|---|\n"
		for _, c := range constants {
			schema.Description += fmt.Sprintf("| `%s` | %d | %s |\n", c.value, api.Status(fault.Code(c.value)), c.comment)
		}
	default:
		if constants == nil {
			return nil
		}
		schema.Description = s.comment(t, "")
		for _, c := range constants {
			if schema.Enum = append(schema.Enum, c.value); c.comment != "" {
				schema.Description += fmt.Sprintf("\n- `%s`: %s", c.value, c.comment)
			}
		}
	}
	name := s.name(t, false)
	s.named[name] = schema
	return reference(name)
}

// refine applies the enum tags of a struct, and lets a reply's pointers be null.
func refine(schema *jsonschema.Schema, t reflect.Type, request bool) {
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		property, found := schema.Properties.Get(name)
		if !found {
			continue
		}
		if listed := field.Tag.Get("enum"); listed != "" {
			*property = jsonschema.Schema{Type: "string", Enum: values(strings.Split(listed, ",")...), Description: property.Description}
		}
		if !request && field.Type.Kind() == reflect.Pointer && slices.Contains(schema.Required, name) {
			value := &jsonschema.Schema{Ref: property.Ref, Type: property.Type}
			*property = jsonschema.Schema{AnyOf: []*jsonschema.Schema{value, {Type: "null"}}, Description: property.Description}
		}
	}
}

func values[T any](list ...T) (enum []any) {
	for _, value := range list {
		enum = append(enum, value)
	}
	return enum
}
