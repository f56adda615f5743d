package bench

import (
	"os"
	"testing"
	"time"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

func TestBesideKataGo(t *testing.T) {
	program := os.Getenv("TENGEN_KATAGO")
	if program == "" {
		t.Skip("TENGEN_KATAGO is not set")
	}
	kataGo, err := StartKataGo(program, "../../engine/network/tengen-b7c192.bin.gz", 1)
	if err != nil {
		t.Fatal(err)
	}
	defer kataGo.Close()
	positions, err := Positions(7)
	if err != nil {
		t.Fatal(err)
	}
	searchers := []Searcher{Tengen(engine.New(network.Embedded(), engine.Config{Threads: 1})), kataGo.Search}
	rates, err := Visits(t.Context(), searchers, positions[2:], time.Second)
	if err != nil || rates[0] <= 0 || rates[1] <= 0 {
		t.Errorf("got %v, %v", rates, err)
	}
}
