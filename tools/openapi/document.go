package main

import (
	"fmt"
	"mime"
	"reflect"
	"regexp"
	"strings"

	"github.com/invopop/jsonschema"

	"tengen/internal/front/api"
)

const introduction = "The API behind the page. Later releases add routes, fields and codes, and take none away.\n\n" +
	"A caller is known by a cookie, which the first reply sets. Another's game or study is `not_found`.\n\n" +
	"    curl -c jar -b jar -d '{}' http://127.0.0.1:1919/api/v1/games\n" +
	`    curl -b jar -d '{"expect": 0, "type": "move", "point": "ee"}' http://127.0.0.1:1919/api/v1/games/ID/commands` + "\n\n" +
	"A body is one JSON value with known fields only, and an empty one is `{}`. A refused request changes nothing.\n" +
	"internals/server.md has the limits.\n\n" +
	"Each message of an event stream is a whole view, the first at once. An event named `heartbeat` comes after\n" +
	"20 quiet seconds, and one named `deleted` ends the stream of what is gone.\n"

type object = map[string]any

// document and operation are structs to keep their order in the file.
type document struct {
	OpenAPI    string                          `json:"openapi"`
	Info       object                          `json:"info"`
	Servers    []object                        `json:"servers"`
	Paths      map[string]map[string]operation `json:"paths"`
	Components object                          `json:"components"`
}

type operation struct {
	Summary     string   `json:"summary"`
	Description string   `json:"description,omitempty"`
	Parameters  []object `json:"parameters,omitempty"`
	RequestBody object   `json:"requestBody,omitempty"`
	Responses   object   `json:"responses"`
}

func describe(operations []api.Operation, comments source) document {
	types := newSchemas(comments)
	failure := types.ofReply(reflect.TypeFor[api.Failure]())
	// Replies go first, and so keep the plain name of a type that is also sent.
	responses := make([]object, len(operations))
	for i, o := range operations {
		responses[i] = object{"default": object{"$ref": "#/components/responses/Refusal"}}
		if o.Out.MediaType == "" {
			responses[i]["204"] = object{"description": "Done"}
			continue
		}
		schema := types.ofReply(o.Out.Type)
		if o.FailsAloud {
			schema = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{schema, failure}}
		}
		responses[i]["200"] = object{"description": "Done", "content": content(o.Out.MediaType, schema)}
	}
	paths := map[string]map[string]operation{}
	for i, o := range operations {
		described := operation{Summary: o.Summary, Description: o.Details, Parameters: parameters(o), Responses: responses[i]}
		if o.In.MediaType != "" {
			described.RequestBody = object{
				"description": fmt.Sprintf("Up to %d KB", o.Limit>>10), "content": content(o.In.MediaType, types.ofRequest(o.In.Type)),
			}
		}
		method, path, _ := strings.Cut(o.Route, " ")
		if paths["/"+path] == nil {
			paths["/"+path] = map[string]operation{}
		}
		paths["/"+path][strings.ToLower(method)] = described
	}
	return document{
		OpenAPI: "3.1.0",
		Info:    object{"title": "Tengen", "version": "1", "license": object{"name": "MIT", "identifier": "MIT"}, "description": introduction},
		Servers: []object{{"url": "http://127.0.0.1:1919/api/v1"}},
		Paths:   paths,
		Components: object{
			"responses": object{"Refusal": object{"description": "A refusal", "content": content(api.JSON, failure)}},
			"schemas":   types.named,
		},
	}
}

// content takes no schema for a file.
func content(mediaType string, schema *jsonschema.Schema) object {
	mediaType, _, _ = mime.ParseMediaType(mediaType) // without its charset
	if schema == nil {
		return object{mediaType: object{}}
	}
	return object{mediaType: object{"schema": schema}}
}

var pathName = regexp.MustCompile(`{(\w+)}`)

func parameters(o api.Operation) (list []object) {
	for _, match := range pathName.FindAllStringSubmatch(o.Route, -1) {
		schema := object{"type": "string"}
		if match[1] == "number" {
			schema = object{"type": "integer", "minimum": 0}
		}
		list = append(list, object{"name": match[1], "in": "path", "required": true, "schema": schema})
	}
	for _, p := range o.Options {
		in := "query"
		if p.Header {
			in = "header"
		}
		schema := jsonschema.Schema{Type: p.Type, Enum: values(p.Values...)}
		list = append(list, object{"name": p.Name, "in": in, "description": p.Doc, "schema": &schema})
	}
	return list
}
