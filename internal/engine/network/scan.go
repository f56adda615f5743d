package network

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
)

// Limits on a file, well above KataGo's largest networks.
const (
	maxWeights  = 400_000_000
	maxChannels = 2048
	maxBlocks   = 1000 // inner ones included
	maxNesting  = 4
	maxWord     = 256 // bytes, with the space before it
)

var (
	errTruncated = errors.New("the network file is cut short: download or copy it again")
	errForeign   = errors.New("this is not a network in KataGo's format: choose a .bin.gz or .txt.gz network file")
)

// scanner reads the words and arrays of a file. After the first error it
// returns zero values, so that a caller needs to check only before it relies
// on a size.
type scanner struct {
	in  *bufio.Reader
	err error
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) damaged(format string, args ...any) {
	s.fail(fmt.Errorf("the network file is damaged (%w): download or copy it again", fmt.Errorf(format, args...)))
}

func (s *scanner) unsupported(what string, args ...any) {
	s.fail(fmt.Errorf("cannot run a network with %s: choose another network", fmt.Sprintf(what, args...)))
}

func (s *scanner) failedRead(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		s.fail(errTruncated)
	} else {
		s.damaged("%w", err)
	}
}

const binaryMark = "@BIN@"

// word returns the next word. The mark before a binary array is one.
func (s *scanner) word() string {
	var buffer [maxWord]byte
	word := buffer[:0]
	for n := 0; s.err == nil; n++ {
		c, err := s.in.ReadByte()
		switch {
		case err != nil:
			s.failedRead(err)
		case c <= ' ' && len(word) > 0:
			return string(word)
		case n == maxWord:
			s.damaged("a word is over %d bytes long", maxWord)
		case c > ' ':
			if word = append(word, c); string(word) == binaryMark {
				return binaryMark
			}
		}
	}
	return ""
}

func (s *scanner) skip(words int) {
	for range words {
		s.word()
	}
}

func (s *scanner) integer() int {
	word := s.word()
	n, err := strconv.Atoi(word)
	if err != nil {
		s.damaged("%q stands for a whole number", word)
		return 0
	}
	return n
}

// size reads a count of something, from 1 to limit.
func (s *scanner) size(what string, limit int) int {
	n := s.integer()
	if n > limit {
		s.unsupported("%d %s, over the limit of %d", n, what, limit)
	} else if n < 1 {
		s.damaged("it has %d %s", n, what)
	}
	if s.err != nil {
		return 0
	}
	return n
}

func (s *scanner) float() float32 { return s.parseFloat(s.word()) }

func (s *scanner) parseFloat(word string) float32 {
	x, err := strconv.ParseFloat(word, 32)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		s.damaged("%q stands for a number", word)
	}
	return float32(x)
}

// floats reads an array, binary or in words. It takes memory only as the
// numbers arrive, whatever the file promises.
func (s *scanner) floats(n int) (array []float32) {
	if first := s.word(); first != binaryMark {
		for array = append(array, s.parseFloat(first)); len(array) < n && s.err == nil; {
			array = append(array, s.float())
		}
		return array
	}
	array = make([]float32, 0, min(n, 1<<20))
	for len(array) < n && s.err == nil {
		data, err := s.in.Peek(min(4*(n-len(array)), s.in.Size()))
		if err != nil {
			s.failedRead(err)
		}
		array = slices.Grow(array, len(data)/4)
		for i := 0; i+4 <= len(data); i += 4 {
			const exponent = 0xff << 23
			bits := binary.LittleEndian.Uint32(data[i:])
			if bits&exponent == exponent {
				s.damaged("a weight is not a finite number")
			}
			array = append(array, math.Float32frombits(bits))
		}
		_, _ = s.in.Discard(len(data)) // they were peeked at
	}
	return array
}

// end reads to the end, where gzip checks its sum.
func (s *scanner) end() {
	if s.err != nil {
		return
	}
	rest, err := io.ReadAll(io.LimitReader(s.in, maxWord))
	if err != nil {
		s.failedRead(err)
	} else if len(rest) == maxWord || slices.ContainsFunc(rest, func(c byte) bool { return c > ' ' }) {
		s.damaged("something follows the last layer")
	}
}
