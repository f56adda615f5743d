package sgf_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tengen/sgf"
)

// zipped takes names and contents in turn.
func zipped(t *testing.T, files ...string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		header := &zip.FileHeader{Name: file[0], Method: zip.Deflate}
		if strings.HasPrefix(file[0], "locked") {
			header.Flags = 1
		}
		w, err := archive.CreateHeader(header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = w.Write([]byte(file[1])) // Close reports it
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// contents gives each game's file, and its black player or its number and error.
func contents(data []byte, charset string, limit int) string {
	var list []string
	for record, err := range sgf.RecordsUpTo(data, charset, limit) {
		if fault, ok := errors.AsType[*sgf.Error](err); ok {
			list = append(list, strings.TrimSpace(fmt.Sprint(fault.Params["file"], " ", fault.Params["game"], " ", fault.Code)))
		} else {
			list = append(list, record.File+" "+record.Info().Black)
		}
	}
	return strings.Join(list, ", ")
}

func TestAnArchiveGivesItsRecordsAndNamesTheRest(t *testing.T) {
	inner := string(zipped(t, "a.sgf", "(;PB[x])"))
	data := zipped(t,
		"2024/", "", "2024/a.SGF", "(;PB[a])(;PB[b]?)(;PB[c])", "__MACOSX/2024/._a.SGF", "\x00\x05", `2024\._a.sgf`, "\x00\x05",
		"README", "Games look like (;PB[x])", "photo.jpg", "\xff\xd8", "saved.txt", "\uFEFF(;PB[d])", "empty.sgf", "",
		"more.zip", inner, "more.sgf", inner, "locked.sgf", "(;PB[x])", "../e.ugi", ugfHead+"PlayerB=e\n[Data]\n")
	const want = "2024/a.SGF a, 2024/a.SGF 2 syntax, 2024/a.SGF c, saved.txt d, empty.sgf 5 no_record, " +
		"more.zip 6 nested_zip, more.sgf 7 nested_zip, locked.sgf 8 bad_entry, ../e.ugi e"
	if got := contents(data, "", sgf.MaxBytes); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestANamedCharsetIsForTheFilesThatNeedIt(t *testing.T) {
	data := zipped(t, "a.sgf", "(;PB[青松])", "\xc6\xe5.sgf", "(;PB[\xc7\xe0\xcb\xc9])", "c.sgf", "(;CA[latin1]PB[Ren\xe9])")
	for charset, want := range map[string]string{
		"":      "a.sgf 青松, \uFFFD.sgf 2 charset, c.sgf René",
		"gbk":   "a.sgf 青松, 棋.sgf 青松, c.sgf René",
		"morse": "unknown_charset",
	} {
		if got := contents(data, charset, sgf.MaxBytes); got != want {
			t.Errorf("in %q it gives %s, want %s", charset, got, want)
		}
	}
	_, err := sgf.Parse(data, "")
	if fault, ok := errors.AsType[*sgf.Error](err); !ok || !strings.Contains(fault.Params["sample"], "c7e0cbc9") {
		t.Errorf("the error is %#v", err)
	}
}

func TestAnArchiveIsHeldToTheLimitOfAFile(t *testing.T) {
	const limit = 1 << 20
	half := "(;PB[a])" + strings.Repeat(" ", limit/2)
	lying := zipped(t, "a.sgf", half+half)
	copy(lying[bytes.LastIndex(lying, []byte("PK\x01\x02"))+24:], "\x08\x00\x00\x00") // the size that it declares
	for want, data := range map[string][]byte{
		"a.sgf a":          zipped(t, "a.sgf", half, "film.mp4", "film"+half+half),
		"zip_too_large":    zipped(t, "a.sgf", half, "b.sgf", half),
		"a.sgf  bad_entry": lying,
		"no_record":        zipped(t),
		"too_many_files":   append(zipped(t), strings.Repeat("PK\x01\x02", 200_001)...),
	} {
		if got := contents(data, "", limit); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADamagedArchiveGivesNoWrongGame(t *testing.T) {
	data := zipped(t, "a.sgf", "(;PB[Pine];B[aa];W[bb])", "b.sgf", "(;PB[Heron];B[cc])")
	sound := outcomes(string(data), "")
	for at := len("PK\x03\x04"); at < len(data); at++ {
		if got := contents(data[:at], "", sgf.MaxBytes); got != "bad_zip" {
			t.Errorf("cut at %d, it gives %s", at, got)
		}
		damaged := slices.Clone(data)
		damaged[at] ^= 0x10
		for _, got := range outcomes(string(damaged), "") {
			if strings.HasPrefix(got, "(") && !slices.Contains(sound, got) {
				t.Errorf("changed at %d, it gives %s", at, got)
			}
		}
	}
}
