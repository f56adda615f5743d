package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

var (
	pathParameter = regexp.MustCompile(`\{.*?\}`)
	quotedCode    = regexp.MustCompile("`([a-z_]+)`")
)

// addRoutes adds what an OpenAPI file says is sent and received. It leaves out
// what no client sees: the names of schemas and of a path's parameters.
func (s surface) addRoutes(t *testing.T, file string) {
	api, err := openapi3.NewLoader().LoadFromFile(file)
	if err != nil {
		t.Fatal(err)
	}
	base, err := api.Servers.BasePath()
	if err != nil {
		t.Fatal(err)
	}
	for path, item := range api.Paths.Map() {
		for method, operation := range item.Operations() {
			route := "HTTP " + strings.TrimSuffix(base, "/") + pathParameter.ReplaceAllString(path, "{}") + " " + method
			for _, p := range slices.Concat(item.Parameters, operation.Parameters) {
				if p.Value.In != openapi3.ParameterInPath {
					name := p.Value.In + " " + p.Value.Name
					s.add(route+" takes", append(schemaFields(name, p.Value.Schema, nil), name)...)
				}
			}
			if body := operation.RequestBody; body != nil {
				s.add(route+" takes", contentFields(body.Value.Content)...)
			}
			for status, response := range operation.Responses.Map() {
				if status == "default" || status >= "400" {
					s.add("HTTP errors", contentFields(response.Value.Content)...)
				} else {
					s.add(route+" gives", append(contentFields(response.Value.Content), status)...)
				}
			}
		}
	}
}

func contentFields(content openapi3.Content) (parts []string) {
	for mediaType, media := range content {
		parts = append(append(parts, mediaType), schemaFields("", media.Schema, nil)...)
	}
	return parts
}

// schemaFields returns the path of every field, and path=value for each value that one is said to have.
func schemaFields(path string, ref *openapi3.SchemaRef, within []*openapi3.Schema) (parts []string) {
	if ref == nil || slices.Contains(within, ref.Value) {
		return nil
	}
	schema, within := ref.Value, append(within, ref.Value)
	for _, value := range append(slices.Clone(schema.Enum), schema.Const) {
		if value != nil {
			parts = append(parts, fmt.Sprint(path, "=", value))
		}
	}
	// The errors' codes may be an enum, as above, or a table in the field's description.
	if path == "error.code" {
		for _, code := range quotedCode.FindAllStringSubmatch(schema.Description, -1) {
			parts = append(parts, path+"="+code[1])
		}
	}
	for name, field := range schema.Properties {
		parts = append(append(parts, fieldPath(path, name)), schemaFields(fieldPath(path, name), field, within)...)
	}
	for _, part := range slices.Concat(schema.AllOf, schema.AnyOf, schema.OneOf) {
		parts = append(parts, schemaFields(path, part, within)...)
	}
	return slices.Concat(parts,
		schemaFields(path+"[]", schema.Items, within),
		schemaFields(fieldPath(path, "*"), schema.AdditionalProperties.Schema, within))
}
