package verify

import (
	"bytes"
	"compress/gzip"
	"errors"
	"go/build"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func pack(plain []byte) *bytes.Buffer {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.NoCompression)
	_, _ = w.Write(plain)
	_ = w.Close()
	return &file
}

func check(plain []byte) (Theorem, error) {
	return Check(pack(plain), func(uint64) error { return nil })
}

// sample returns a stored certificate for a board of 9 to 16 points, as its header and then its steps.
func sample(t testing.TB, name string) (parts [][]byte) {
	file, err := os.Open("testdata/" + name + ".cert")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, _ := gzip.NewReader(file)
	plain, _ := io.ReadAll(unpacked)
	lines := bytes.SplitAfterN(plain, []byte("\n"), 3)
	parts = [][]byte{slices.Concat(lines[0], lines[1])}
	for rest := lines[2]; len(rest) > 0; {
		size := map[byte]int{keepStep: 4, recallStep: 4, endStep: 2}[rest[0]]
		if size == 0 {
			size = 1 + int(rest[0]) + 3*2 + 1
		}
		parts, rest = append(parts, rest[:size:size]), rest[size:]
	}
	return parts
}

func with(parts [][]byte, i int, part []byte) []byte {
	return slices.Concat(slices.Concat(parts[:i]...), part, slices.Concat(parts[i+1:]...))
}

func TestCheckerStandsAlone(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.HasPrefix(path, "tengen") || strings.Contains(path, ".") {
			t.Errorf("it imports %s", path)
		}
	}
}

// A certificate that a release wrote must hold in every later one.
func TestStoredCertificatesHold(t *testing.T) {
	for name, winner := range map[string]byte{"3x3": 'X', "4x4": 'O'} {
		if got, err := check(slices.Concat(sample(t, name)...)); err != nil || got.Winner != winner || (got.Move == 4) != (winner == 'X') {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestMutationsAreRefusedAtTheirPosition(t *testing.T) {
	parts, random := sample(t, "4x4"), rand.New(rand.NewPCG(1, 2))
	refusal := func(plain []byte) string {
		_, err := check(plain)
		if err == nil {
			return ""
		}
		if !strings.Contains(err.Error(), "at this position:\n") {
			t.Fatalf("no position is named: %v", err)
		}
		return err.Error()
	}
	tried, wrongMoves, missingReplies := 0, 0, 0
	for i, step := range parts {
		if i == 0 {
			continue
		}
		if i%4 == 0 || i == len(parts)-1 {
			if got := refusal(slices.Concat(parts[:i]...)); !strings.Contains(got, "breaks off") {
				t.Fatalf("with no end after step %d: %q", i, got)
			}
			if refusal(append(slices.Concat(parts[:i]...), endStep, endStep)) == "" && i < len(parts)-2 {
				t.Fatalf("the proof holds without the steps from %d on", i)
			}
		}
		if answers := int(step[0]); answers > 0 && answers < keepStep {
			tried++
			wrong, which := slices.Clone(step), 1+random.IntN(answers)
			wrong[which] = (wrong[which] + 1 + byte(random.IntN(15))) % 16
			if strings.Contains(refusal(with(parts, i, wrong)), "nothing answers") {
				wrongMoves++
			}
			// A move off the board answers nothing, and leaves the other steps as they were.
			if wrong[which] = 99; strings.Contains(refusal(with(parts, i, wrong)), "nothing answers") {
				missingReplies++
			}
			if refusal(with(parts, i, append([]byte{step[0] - 1}, step[2:]...))) == "" {
				t.Fatalf("step %d holds without its first answer", i)
			}
		}
	}
	if tried < 40 || wrongMoves < tried || missingReplies < tried {
		t.Errorf("of %d, only %d wrong moves and %d missing replies were refused", tried, wrongMoves, missingReplies)
	}
}

// falsehoods are statements about 3×3 that no steps can prove.
var falsehoods = []string{".../.../... X O\n", ".../.../... O X\n", ".../.O./... X X\n", ".../.X./... O O\n"}

func FuzzNothingFalseIsProven(f *testing.F) {
	steps := slices.Concat(sample(f, "3x3")[1:]...)
	for i := 0; i < len(steps); i += 3 {
		damaged := slices.Clone(steps)
		damaged[i] ^= 1 << (i % 8)
		f.Add(damaged)
	}
	f.Add(steps)
	f.Fuzz(func(t *testing.T, steps []byte) {
		for _, statement := range falsehoods {
			if _, err := check(append([]byte(format+"\n"+statement), steps...)); err == nil {
				t.Errorf("%q is proven", statement)
			}
		}
	})
}

func TestBadFilesNameTheirFault(t *testing.T) {
	whole := string(slices.Concat(sample(t, "3x3")...))
	const start, nothing = format + "\n... X X\n", "\x00\x00\x00\x00\x00"
	for plain, want := range map[string]string{
		"tengen atari certificate 2\n":                 "does not begin with",
		format + "\n.../.. X X\n":                      "is no position",
		format + "\n.......... X X\n":                  "is no position",
		format + "\n... X .\n":                         "is no position",
		format + "\nXO. X X\n":                         "no liberty",
		start + "\xff\x07":                             "no free point",
		start + "\xff\x01":                             "do not end in",
		start + "\x01\x00":                             "lacks its claim",
		start + "\xfe\x00\x00\x00":                     "has not been made",
		start + "\xfd\x00\x00\x00":                     "has not been made",
		start + nothing + "\xfd\x00\x00\x80":           "no slot",
		start + "\x00\x02\x02\x05\x02":                 "overlap",
		start + "\x00\x00\x00\x08\x00":                 "off the board",
		start + "\x00\x01\x00\x02\x01":                 "two liberties",
		start + strings.Repeat(nothing, mostPending+1): "pending",
		whole + "more":                                 "after its end",
	} {
		if _, err := check([]byte(plain)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %q", plain, err, want)
		}
	}
	damaged := pack([]byte(whole))
	damaged.Bytes()[damaged.Len()-6] ^= 1
	for _, file := range []io.Reader{damaged, strings.NewReader(whole), strings.NewReader("")} {
		if _, err := Check(file, nil); err == nil {
			t.Error("a file that is not whole was accepted")
		}
	}
}

func TestProgressCanStopTheCheck(t *testing.T) {
	plain := format + "\n... X X\n\x00\x00\x00\x00\x00" + strings.Repeat("\x01\x00\x00\x00\x00\x00", 1<<15)
	stop := errors.New("enough")
	if _, err := Check(pack([]byte(plain)), func(uint64) error { return stop }); !errors.Is(err, stop) {
		t.Error(err)
	}
}
