package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"go.yaml.in/yaml/v3"
)

// These tests hold docs/openapi.yaml to the routes and codes. The test browser
// also holds it to every body and reply of the other tests.

type object = map[string]any

var openAPI = sync.OnceValue(func() (document object) {
	text, err := os.ReadFile("../../../docs/openapi.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		panic(err)
	}
	return document
})

// dig follows keys and references down from a node, and returns nil if they lead nowhere.
func dig(node any, keys ...string) object {
	found, _ := node.(object)
	if target, ok := found["$ref"].(string); ok {
		found = dig(openAPI(), strings.Split(target, "/")[1:]...)
	}
	if len(keys) == 0 {
		return found
	}
	return dig(found[keys[0]], keys[1:]...)
}

func listOf(node any) []any {
	if list, ok := node.([]any); ok || node == nil {
		return list
	}
	return []any{node}
}

func TestOpenAPIHasEveryRouteAndNoOther(t *testing.T) {
	routes, documented := newSite(t).server.routes, []string{}
	for path, item := range dig(openAPI(), "paths") {
		var declared []string
		for _, parameter := range listOf(dig(item)["parameters"]) {
			if dig(parameter)["in"] == "path" {
				declared = append(declared, fmt.Sprintf("{%s}", dig(parameter)["name"]))
			}
		}
		if !slices.Equal(declared, regexp.MustCompile(`{\w+}`).FindAllString(path, -1)) {
			t.Errorf("%s declares the parameters %v", path, declared)
		}
		for method := range dig(item) {
			if method != "parameters" {
				documented = append(documented, strings.ToUpper(method)+" "+path[1:])
			}
		}
	}
	for _, route := range slices.Concat(routes, documented) {
		if served := slices.Contains(routes, route); served != slices.Contains(documented, route) {
			t.Errorf("%s: served %v, documented %v", route, served, !served)
		}
	}
}

func TestOpenAPIRefersOnlyToWhatItHas(t *testing.T) {
	text, _ := yaml.Marshal(openAPI())
	for _, target := range regexp.MustCompile(`#/[\w/]+`).FindAllString(string(text), -1) {
		if dig(object{"$ref": target}) == nil {
			t.Errorf("there is no %s", target)
		}
	}
}

// documentsCode looks for a row of the table of errors.
func documentsCode(status, code string) bool {
	table, _ := dig(openAPI(), "components", "schemas", "Error", "properties", "code")["description"].(string)
	return regexp.MustCompile(`(?m)^\| ` + status + ".*`" + code + "`").MatchString(table)
}

func TestOpenAPIHasEveryErrorCode(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, _ := os.ReadFile(file)
		for _, match := range regexp.MustCompile(`http\.Status\w+, "([a-z_]+)"`).FindAllStringSubmatch(string(source), -1) {
			if !documentsCode("", match[1]) {
				t.Errorf("%s: %s is not documented", file, match[1])
			}
		}
	}
}

// operation finds the entry for the route that takes a request.
func (s *site) operation(r *http.Request) object {
	_, pattern := s.server.mux.Handler(r)
	method, path, _ := strings.Cut(pattern, " "+apiPrefix)
	return dig(openAPI(), "paths", "/"+path, strings.ToLower(method))
}

// checkExchange compares a reply or a stream's message, and a body that was accepted, with the document.
func (s *site) checkExchange(response *http.Response, sent, received []byte) {
	s.t.Helper()
	operation, status := s.operation(response.Request), strconv.Itoa(response.StatusCode)
	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	var fault error
	switch reply := dig(operation, "responses", status); {
	case response.StatusCode >= http.StatusBadRequest:
		var failure struct{ Error apiError }
		if fault = json.Unmarshal(received, &failure); !documentsCode(status, failure.Error.Code) {
			fault = fmt.Errorf("%s %s is not documented", status, received)
		}
	case operation == nil: // for the test of the routes to report
	case reply == nil || mediaType != "" && dig(reply, "content", mediaType) == nil:
		fault = fmt.Errorf("%s %s is not documented", status, mediaType)
	default:
		fault = checkBody(dig(operation, "requestBody", "content", "application/json", "schema"), sent)
		for line := range bytes.Lines(received) { // a JSON reply is one line, and so is each message of a stream
			if line = bytes.TrimPrefix(line, []byte("data: ")); json.Valid(line) {
				fault = errors.Join(fault, checkJSON(dig(reply, "content", mediaType, "schema"), line))
			}
		}
	}
	if fault != nil {
		s.t.Errorf("openapi.yaml, %s %s: %v", response.Request.Method, response.Request.URL.Path, fault)
	}
}

func checkBody(schema object, text []byte) error {
	var body object
	if schema == nil || json.Unmarshal(text, &body) != nil { // a file, or nothing
		return nil
	}
	maps.DeleteFunc(body, func(_ string, field any) bool { return field == nil }) // as good as left out
	return check(schema, body, false)
}

func checkJSON(schema object, text []byte) error {
	var value any
	if err := json.Unmarshal(text, &value); err != nil || schema == nil {
		return err
	}
	return check(schema, value, true)
}

// check knows the few keywords that the document uses. Unlike a validator, it
// refuses a field that is not listed and, if whole, the lack of one that is not described as optional.
func check(node, value any, whole bool) error {
	schema := dig(node)
	if choices := listOf(schema["anyOf"]); choices != nil {
		if slices.ContainsFunc(choices, func(choice any) bool { return check(choice, value, whole) == nil }) {
			return nil
		}
		return check(choices[0], value, whole)
	}
	if allowed := listOf(schema["enum"]); allowed != nil {
		if !slices.Contains(allowed, value) {
			return fmt.Errorf(" is %#v, not one of %v", value, allowed)
		}
		return nil
	}
	types := listOf(schema["type"])
	if types == nil {
		types = []any{"object"}
	}
	if !slices.ContainsFunc(types, func(name any) bool { return hasType(value, name) }) {
		return fmt.Errorf(" is %#v, not %v", value, types)
	}
	items, _ := value.([]any)
	for _, item := range items {
		if err := check(schema["items"], item, whole); err != nil {
			return fmt.Errorf("[]%w", err)
		}
	}
	fields, _ := value.(object)
	properties := propertiesOf(schema)
	for name, property := range properties {
		description, _ := property.(object)["description"].(string)
		optional := strings.HasPrefix(description, "If ") || strings.HasPrefix(description, "For ")
		if _, present := fields[name]; whole && fields != nil && !present && !optional {
			return fmt.Errorf(".%s is missing", name)
		}
	}
	for name, field := range fields {
		inner, listed := properties[name]
		if !listed {
			if inner = schema["additionalProperties"]; inner == nil {
				return fmt.Errorf(".%s is not documented", name)
			}
		}
		if err := check(inner, field, whole); err != nil {
			return fmt.Errorf(".%s%w", name, err)
		}
	}
	return nil
}

func propertiesOf(schema object) object {
	properties := object{}
	maps.Copy(properties, dig(schema, "properties"))
	for _, part := range listOf(schema["allOf"]) {
		maps.Copy(properties, propertiesOf(dig(part)))
	}
	return properties
}

func hasType(value, name any) bool {
	switch value := value.(type) {
	case object:
		return name == "object"
	case []any:
		return name == "array"
	case string:
		return name == "string"
	case bool:
		return name == "boolean"
	case float64:
		return name == "number" || name == "integer" && value == math.Trunc(value)
	}
	return name == "null"
}
