package sgf

import (
	"bytes"
	"syscall/js"
)

// A browser has the charsets of charsets.go, which follows the same standard. Their tables would add half a megabyte.

func canonicalCharset(name string) (canonical string) {
	defer func() { _ = recover() }() // which is how JavaScript refuses a name
	return js.Global().Get("TextDecoder").New(name).Get("encoding").String()
}

func toUTF8(data []byte, charset string) ([]byte, error) {
	for mark, marked := range map[string]string{"\xef\xbb\xbf": "utf-8", "\xfe\xff": "utf-16be", "\xff\xfe": "utf-16le"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			charset = marked
		}
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return []byte(js.Global().Get("TextDecoder").New(charset).Call("decode", array).String()), nil
}
