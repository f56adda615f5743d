package analysis

import (
	"encoding/json"
	"regexp"
)

// A problem is an error, which ends a query, or a warning, which does not.
type problem struct {
	ID      *string `json:"id,omitempty"`
	Field   string  `json:"field,omitempty"`
	Error   string  `json:"error,omitempty"`
	Warning string  `json:"warning,omitempty"`
	once    bool    // it is not repeated for later queries
}

// A reader takes fields out of a query, and remembers the first that was wrong.
type reader struct {
	fields   map[string]json.RawMessage
	fault    *problem
	warnings []problem
}

// read reports whether the field was there and could be stored in value.
func (r *reader) read(name string, value any) bool {
	raw, ok := r.fields[name]
	delete(r.fields, name)
	if !ok || string(raw) == "null" {
		return false
	}
	if err := json.Unmarshal(raw, value); err != nil {
		r.reject(name, "Could not read "+name+": "+err.Error())
		return false
	}
	return true
}

func (r *reader) require(name string, value any) {
	if !r.read(name, value) {
		r.reject(name, "The query needs the field "+name)
	}
}

func (r *reader) reject(field, message string) {
	if r.fault == nil {
		r.fault = &problem{Field: field, Error: message}
	}
}

// ignore tells of something that KataGo would honour. Clients send the same with
// every query, so it is said once.
func (r *reader) ignore(field, what string) {
	r.warnings = append(r.warnings, problem{Field: field, Warning: "Analysed without " + what + ", which is not supported", once: true})
}

var idField = regexp.MustCompile(`"id"\s*:\s*"([^"\\]{0,200})"`)

// idOf finds the id in a line that is not JSON, so that its sender stops waiting.
func idOf(line string) *string {
	if match := idField.FindStringSubmatch(line); match != nil {
		return &match[1]
	}
	return nil
}
