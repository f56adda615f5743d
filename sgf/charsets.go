//go:build !js

package sgf

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// canonicalCharset returns one spelling for all of a charset's names, or "".
func canonicalCharset(name string) string {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return ""
	}
	name, _ = htmlindex.Name(encoding)
	return name
}

// toUTF8 reads data in a known charset, unless it has a byte-order mark.
func toUTF8(data []byte, charset string) ([]byte, error) {
	encoding, err := htmlindex.Get(charset)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data)
	return text, err
}
