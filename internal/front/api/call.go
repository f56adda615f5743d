package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"strconv"

	"golang.org/x/text/language"

	"tengen/internal/app"
	"tengen/internal/app/access"
	"tengen/internal/fault"
)

// Call is a request by a known owner. A door fills it in.
type Call struct {
	Context context.Context
	App     *app.App
	Owner   string
	// Keys is empty where there is one owner. The door keeps what an operation changes in it.
	Keys access.Keyring

	// Path returns the part of the path that has that name in the route.
	Path  func(name string) string
	Query url.Values
	// Language is as in Accept-Language.
	Language string
	Body     io.Reader
	// Size is Body's, or -1 if that is not known.
	Size int64

	operation *Operation
}

// Parameter is something optional in a request's query, or its language.
type Parameter struct {
	Name, Doc string
	// Type is as in JSON Schema. Values, if set, are all that it may be.
	Type   string
	Values []string
	Header bool
}

func (p Parameter) of(c *Call) string { return c.Query.Get(p.Name) }

func (p Parameter) boolean(c *Call, usual bool) (bool, error) {
	switch value := p.of(c); value {
	case "":
		return usual, nil
	case "true", "false":
		return value == "true", nil
	}
	return false, fault.New(fault.Malformed, "%s is true or false", p.Name)
}

// number reads a count or an index. What is none gives -1, which names nothing.
func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

// languages returns the caller's, best first. A header that cannot be read names none.
func (c *Call) languages() []language.Tag {
	tags, _, _ := language.ParseAcceptLanguage(c.Language)
	return tags
}

func (c *Call) readBody() ([]byte, error) {
	limit := c.operation.Limit
	if c.Size > limit {
		return nil, c.operation.tooLarge()
	}
	body, err := io.ReadAll(io.LimitReader(c.Body, limit+1))
	if _, named := errors.AsType[*fault.Error](err); err != nil && !named {
		return nil, fault.New(fault.Malformed, "the request did not arrive whole: %v", err)
	}
	if int64(len(body)) > limit {
		return nil, c.operation.tooLarge()
	}
	return body, err
}

func (h Handler) tooLarge() error {
	if h.In.MediaType == AnyFile {
		return fault.New(fault.FileTooLarge, "the file is over the limit of %d MB", h.Limit>>20).With("limit", h.Limit>>20)
	}
	return fault.New(fault.TooLarge, "the request is over %d bytes", h.Limit).With("limit", h.Limit)
}

// decode reads the body, one JSON value with known fields only, into a pointer.
// An empty body leaves the value as it is.
func (c *Call) decode(into any) error {
	body, err := c.readBody()
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(into); err == nil {
		if _, err = decoder.Token(); err == nil {
			err = errors.New("more follows the JSON value")
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return fault.New(fault.Malformed, "the request's body is not what this route takes: %v", err)
}
