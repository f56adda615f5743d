package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

func TestTheFileIsCurrentAndValid(t *testing.T) {
	text, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	if kept, _ := os.ReadFile("../../" + target); !bytes.Equal(kept, text) {
		t.Errorf("%s is stale: run tools/openapi/generate", target)
	}
	document, err := openapi3.NewLoader().LoadFromData(text)
	if err == nil {
		err = document.Validate(t.Context())
	}
	if err != nil {
		t.Error(err)
	}
}
