package network

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tengen/game"
)

func zipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// writer makes a tiny network with every kind of block and odd numbers of channels.
type writer struct {
	bytes.Buffer
	version int
	text    bool
	random  *rand.Rand
}

func (w *writer) words(words ...any) { fmt.Fprintln(w, words...) }

func (w *writer) floats(n int, mean float32) {
	if !w.text {
		w.WriteString(binaryMark)
	}
	for range n {
		if x := mean + (w.random.Float32()-0.5)/2; w.text {
			fmt.Fprint(w, x, " ")
		} else {
			w.Write(binary.LittleEndian.AppendUint32(nil, math.Float32bits(x)))
		}
	}
	w.words()
}

func (w *writer) conv(size, in, out int) {
	w.words("conv", size, size, in, out, 1, 1)
	w.floats(size*size*in*out, 0)
}

func (w *writer) matrix(in, out int) {
	w.words("matrix", in, out)
	w.floats(in*out, 0)
}

func (w *writer) dense(in, out int) {
	w.matrix(in, out)
	w.words("bias", out)
	w.floats(out, 0)
}

func (w *writer) activation() {
	if w.words("activation"); w.version >= 11 {
		w.words("ACTIVATION_MISH")
	}
}

func (w *writer) norm(channels int) {
	w.words("norm", channels, 0.001, 1, 1)
	for _, mean := range []float32{0, 1, 1, 0} {
		w.floats(channels, mean)
	}
	w.activation()
}

func (w *writer) pooling(channels, out int) {
	w.norm(channels)
	w.matrix(3*channels, out)
}

func (w *writer) trunk() {
	w.words("trunk", 2, 3, 2, 2, 1, 1)
	if w.version >= 15 {
		w.words(0, 0, 0, 0, 0, 0)
	}
	w.conv(3, 22, 3)
	w.matrix(19, 3)
	w.words("nested_bottleneck_block", "block", 1)
	w.norm(3)
	w.conv(1, 3, 2)
	w.words("gpool_block", "block")
	w.norm(2)
	w.conv(3, 2, 2)
	w.conv(3, 2, 1)
	w.pooling(1, 2)
	w.norm(2)
	w.conv(3, 2, 2)
	w.norm(2)
	w.conv(1, 2, 3)
	w.words("ordinary_block", "block")
	for range 2 {
		w.norm(3)
		w.conv(3, 3, 3)
	}
	w.norm(3)
}

func tinyFile(version int, text bool) []byte {
	w := writer{version: version, text: text, random: rand.New(rand.NewPCG(1, 2))}
	w.words("tiny", version, 22, 19)
	if version >= 13 {
		w.words(20, 20, 20, 20, 40, 0.25, 150)
	}
	if version >= 15 {
		w.words(0, 0, 0, 0, 0, 0, 0, 0)
	}
	w.trunk()
	policies := min(2, max(1, version-10))
	w.words("policy")
	w.conv(1, 3, 2)
	w.conv(1, 3, 3)
	w.pooling(3, 2)
	w.norm(2)
	w.conv(1, 2, policies)
	if version >= 15 {
		w.dense(9, 2)
		w.activation()
		w.matrix(2, policies)
	} else {
		w.matrix(9, policies)
	}
	w.words("value")
	w.conv(1, 3, 2)
	w.norm(2)
	w.dense(6, 4)
	w.activation()
	w.dense(4, 3)
	w.dense(4, min(6, 2*version-12))
	w.conv(1, 2, 1)
	return w.Bytes()
}

func TestReadsEveryVersionInEveryForm(t *testing.T) {
	g := newGame(5, 4, game.Japanese(), 6.5)
	for version := oldestVersion; version <= newestVersion; version++ {
		text := tinyFile(version, true)
		var outputs [4]Output
		for i, file := range [][]byte{tinyFile(version, false), zipped(tinyFile(version, false)), zipped(text), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))} {
			n, err := Read(bytes.NewReader(file))
			if err != nil || n.Version() != version || n.Name() != "tiny" {
				t.Fatalf("version %d, form %d: %v", version, i, err)
			}
			if n.NewEvaluator(Float32).Evaluate(g, Query{}, &outputs[i]); !reflect.DeepEqual(outputs[i], outputs[0]) {
				t.Errorf("version %d, form %d: %v, not %v", version, i, outputs[i], outputs[0])
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	good := tinyFile(15, false)
	edit := func(old, edited string) []byte { return bytes.Replace(good, []byte(old), []byte(edited), 1) }
	badSum := zipped(good)
	badSum[len(badSum)-6]++
	notFinite := slices.Clone(good)
	copy(notFinite[bytes.Index(good, []byte(binaryMark))+len(binaryMark):], "\xff\xff\xff\x7f")
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"empty":         {nil, "is empty"},
		"half":          {good[:len(good)/2], "cut short"},
		"half of gzip":  {embeddedFile[:200_000], "cut short"},
		"start of gzip": {embeddedFile[:30], "cut short"},
		"without a sum": {zipped(good)[:len(badSum)-4], "cut short"},
		"wrong sum":     {badSum, "damaged"},
		"web page":      {[]byte("<!DOCTYPE html>\n<html><head><title>404</title>"), "not a network"},
		"record":        {zipped([]byte("(;GM[1]FF[4])")), "not a network"},
		"Leela Zero":    {zipped([]byte("1\n0.01 0.02 0.03 0.04\n")), "not a network"},
		"zeros":         {zipped(make([]byte, 1<<20)), "not a network"},
		"newer":         {edit("tiny 15", "tiny 17"), "version 17, newer"},
		"older":         {edit("tiny 15", "tiny 5"), "version 5, older"},
		"other inputs":  {edit("22 19", "22 20"), "20 global inputs"},
		"human style":   {edit("150\n0", "150\n1"), "metadata encoder"},
		"transformer":   {edit("ordinary_block", "attention_block"), `"attention_block"`},
		"activation":    {edit("ACTIVATION_MISH", "ACTIVATION_GELU"), `"ACTIVATION_GELU"`},
		"too wide":      {edit("conv 3 3 22 3", "conv 3 3 22 900000000"), "over the limit"},
		"too long":      {edit("trunk 2", "trunk 99999"), "over the limit"},
		"large filter":  {edit("conv 3 3 2 2", "conv 5 5 2 2"), "5×5"},
		"mismatch":      {edit("matrix 19 3", "matrix 19 4"), "4 channels where 3 belong"},
		"not finite":    {notFinite, "not a finite number"},
		"two in one":    {slices.Concat(good, good), "follows the last layer"},
	} {
		if _, err := Read(bytes.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", name, err, c.cause)
		}
	}
	for path, cause := range map[string]string{filepath.Join(t.TempDir(), "missing"): "cannot open", t.TempDir(): "cannot read"} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q and the path", err, cause)
		}
	}
}

func TestRefusesEndlessNesting(t *testing.T) {
	w := writer{version: 14, random: rand.New(rand.NewPCG(1, 2))}
	start, _, _ := bytes.Cut(tinyFile(14, false), []byte("nested_bottleneck_block"))
	for range 50 {
		w.words("nested_bottleneck_block", "block", 1)
		w.norm(3)
		w.conv(1, 3, 3)
	}
	if _, err := Read(io.MultiReader(bytes.NewReader(start), &w)); err == nil || !strings.Contains(err.Error(), "nested over") {
		t.Errorf("got %v", err)
	}
}

func TestRefusesTooManyWeightsBeforeReadingThem(t *testing.T) {
	p := parser{scanner: scanner{in: bufio.NewReader(strings.NewReader("conv 3 3 2048 2048 1 1\n"))}, weights: maxWeights - 1e6}
	if p.filter(anyChannels, anyChannels, 3); p.err == nil || !strings.Contains(p.err.Error(), "over 400 million weights") {
		t.Errorf("got %v", p.err)
	}
}

// Whatever is accepted must also run.
func FuzzRead(f *testing.F) {
	for _, version := range []int{8, 11, 15} {
		f.Add(tinyFile(version, false))
	}
	f.Add(tinyFile(14, true))
	g := newGame(3, 4, game.Chinese(), 7.5)
	f.Fuzz(func(_ *testing.T, file []byte) {
		if n, err := Read(bytes.NewReader(file)); err == nil {
			n.NewEvaluator(Float32).Evaluate(g, Query{}, &Output{})
			n.NewEvaluator(Int8).Evaluate(g, Query{}, &Output{})
		}
	})
}
