package worker

import (
	"net/url"
	"strings"

	"tengen/internal/front/api"
)

// route finds the operation for a request, and gives the call its path and query. As in
// net/http, which is too large to link, "games/events" goes before "games/{id}".
func route(call *api.Call, method, target string) (found *api.Operation, err error) {
	path, query, _ := strings.Cut(target, "?")
	var values map[string]string
	for i, operation := range api.Operations {
		if named, ok := match(operation.Route, method+" "+path); ok && (found == nil || len(named) < len(values)) {
			found, values = &api.Operations[i], named
		}
	}
	if found == nil {
		return nil, api.ErrNoRoute
	}
	call.Path = func(name string) string { return values[name] }
	call.Query, _ = url.ParseQuery(query) // like a server, it skips what it cannot read
	return found, nil
}

// match returns the parts of a request's method and path that stand where the route has names.
func match(route, request string) (named map[string]string, ok bool) {
	wanted, parts := strings.Split(route, "/"), strings.Split(request, "/")
	if len(wanted) != len(parts) {
		return nil, false
	}
	named = map[string]string{}
	for i, want := range wanted {
		part, err := url.PathUnescape(parts[i])
		name := strings.Trim(want, "{}")
		if err != nil || part == "" || name == want && part != want {
			return nil, false
		}
		if name != want {
			named[name] = part
		}
	}
	return named, true
}
