package sgf_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"tengen/sgf"
)

var collection = flag.String("collection", "", "a file for BenchmarkRead, instead of 10 MB of made-up games")

func BenchmarkRead(b *testing.B) {
	data := madeUpCollection()
	if *collection != "" {
		data = readFile(b, *collection)
	}
	b.Run("Parse", func(b *testing.B) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			if _, err := sgf.Parse(data, ""); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("Records", func(b *testing.B) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			for _, err := range sgf.Records(data, "") {
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}

func madeUpCollection() []byte {
	var text strings.Builder
	text.WriteString("(;GM[1]FF[4]SZ[19]KM[6.5]PB[Pine]PW[Heron]RE[B+R]DT[2024-03-09]\n")
	for i := range 250 {
		fmt.Fprintf(&text, ";%c[%c%c]", "BW"[i%2], 'a'+i%19, 'a'+i/19)
	}
	return []byte(strings.Repeat(text.String()+")\n", 6500))
}
