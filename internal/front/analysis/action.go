package analysis

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"tengen/internal/protocol"
)

// act carries out a special query, and acknowledges it by sending it back.
func (s *server) act(_ string, fields map[string]json.RawMessage) *problem {
	r := reader{fields: maps.Clone(fields)}
	var action string
	r.require("action", &action)
	reply := map[string]any{}
	for name, value := range fields {
		reply[name] = value
	}
	var chosen func(*job) bool
	switch action {
	case "query_version":
		reply["version"], reply["git_hash"] = s.Version, "<omitted>"
	case "query_models":
		reply["models"] = protocol.Models(s.Engine.Network())
	case "clear_cache": // nothing is kept between queries
	case "terminate", "terminate_all":
		chosen = chooseJobs(&r, action == "terminate_all")
	default:
		r.reject("action", fmt.Sprintf("Unknown action %.40q", action))
	}
	if r.fault != nil {
		return r.fault
	}
	s.write(reply)
	if chosen != nil {
		s.terminate(chosen)
	}
	return nil
}

func chooseJobs(r *reader, all bool) func(*job) bool {
	var id string
	if !all {
		r.require("terminateId", &id)
	}
	var turns []int
	r.read("turnNumbers", &turns)
	return func(j *job) bool { return (all || j.id == id) && (turns == nil || slices.Contains(turns, j.turn)) }
}
