package atarigo

import (
	"cmp"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"runtime"
	"slices"

	"tengen/internal/safefile"
)

// checkpointFormat changes whenever the meaning of a saved verdict does. The
// earlier formats must still be read: testdata keeps a file of each.
const checkpointFormat = "tengen atari proof 2"

// A checkpoint is a header and then jobs, in gob, in gzip, whose checksum keeps
// a damaged file from proving anything. A job is a position that took much
// work. Its verdict depends on no other job, so any that is left out or was
// unfinished can simply be done again.
type checkpointHeader struct {
	Format string
	Root   [6]uint64
	Work   uint64
	Jobs   int
}

type job struct {
	Cells            [6]uint64 // the mover's stones, the other's, and the zone
	Value, Win, Lose float32
	Work             uint32
}

func words(a, b, c cells) [6]uint64 { return [6]uint64{a.even, a.odd, b.even, b.odd, c.even, c.odd} }

func (p *proof) save(path string) error {
	// Beside a large table the collector would let this garbage pile up, past the bound on memory.
	defer runtime.GC()
	if err := safefile.WriteWith(path, p.encode); err != nil {
		return fmt.Errorf("cannot save the checkpoint: %w", err)
	}
	return nil
}

func (p *proof) encode(file io.Writer) error {
	// The threshold keeps the file to some megabytes, and the work to do again to a small share.
	least := uint32(min(p.work>>16, math.MaxUint32))
	costly := slices.Collect(p.table.costlierThan(least))
	header := checkpointHeader{checkpointFormat, words(p.root.own, p.root.opp, p.root.empty), p.work, len(costly)}
	packed, _ := gzip.NewWriterLevel(file, gzip.NoCompression) // only its checksum is wanted
	encoder := gob.NewEncoder(packed)
	err := encoder.Encode(header)
	for _, e := range costly {
		if err == nil {
			err = encoder.Encode(job{words(e.own, e.opp, e.zone), e.value, e.win, e.lose, e.work})
		}
	}
	return cmp.Or(err, packed.Close())
}

func (p *proof) resume(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		defer file.Close()
		err = p.load(file)
	}
	if err != nil {
		return fmt.Errorf("cannot resume from %s: %w; delete it or name another file", path, err)
	}
	return nil
}

var errNoCheckpoint = errors.New("it is damaged, or no checkpoint of this version")

func (p *proof) load(file io.Reader) error {
	packed, err := gzip.NewReader(file)
	if err != nil {
		return errNoCheckpoint
	}
	decoder := gob.NewDecoder(packed)
	var header checkpointHeader
	if decoder.Decode(&header) != nil || header.Format != checkpointFormat {
		return errNoCheckpoint
	}
	if header.Root != words(p.root.own, p.root.opp, p.root.empty) {
		return errors.New("it belongs to another position")
	}
	for range header.Jobs {
		var j job
		if decoder.Decode(&j) != nil {
			return errNoCheckpoint
		}
		at := position{own: cells{j.Cells[0], j.Cells[1]}, opp: cells{j.Cells[2], j.Cells[3]}}
		p.table.store(&at, at.hash(), verdict{cells{j.Cells[4], j.Cells[5]}, j.Value, j.Win, j.Lose}, uint64(j.Work))
		p.table.makeRoom()
	}
	if err := decoder.Decode(&job{}); !errors.Is(err, io.EOF) { // gzip checks its sum at the end
		return errNoCheckpoint
	}
	p.work = header.Work
	return nil
}
