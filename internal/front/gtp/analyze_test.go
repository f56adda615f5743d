package gtp

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"tengen/internal/player"
)

// A client talks to a session as a program does, reading before it writes more.
type client struct {
	t      *testing.T
	input  io.Writer
	output *bufio.Scanner
}

func connect(t *testing.T, config Config, commands ...string) *client {
	inputReader, input := io.Pipe()
	outputReader, output := io.Pipe()
	go func() { output.CloseWithError(Serve(t.Context(), inputReader, output, config)) }()
	t.Cleanup(func() {
		input.Close()
		outputReader.Close()
	})
	c := &client{t, input, bufio.NewScanner(outputReader)}
	for _, command := range commands {
		c.send(command)
		c.until(`^$`)
	}
	return c
}

func (c *client) send(line string) { fmt.Fprintln(c.input, line) }

func (c *client) expect(pattern string) string {
	c.t.Helper()
	if !c.output.Scan() || !regexp.MustCompile(pattern).MatchString(c.output.Text()) {
		c.t.Fatalf("got %q, want %s", c.output.Text(), pattern)
	}
	return c.output.Text()
}

// until reads up to the first line that matches.
func (c *client) until(pattern string) {
	c.t.Helper()
	for wanted := regexp.MustCompile(pattern); !wanted.MatchString(c.expect(``)); {
	}
}

const leelaInfo = `info move \w+ visits \d+ winrate \d+ prior \d+ lcb \d+ order \d+ pv( \w+)+`

func TestAnyInputStopsAnalysis(t *testing.T) {
	c := connect(t, testConfig(1), "boardsize 5")
	for _, input := range []string{"", "# a comment", "4 name"} {
		c.send("3 lz-analyze 1")
		c.expect(`^=3$`)
		c.expect(`^(` + leelaInfo + ` ?)+$`)
		c.send(input)
		c.until(`^$`)
	}
	c.expect(`^=4 Tengen$`)
	if got := replies(t, testConfig(1), "boardsize 5\nkata-analyze"); len(got) != 2 {
		t.Errorf("the end of input gives %q", got)
	}
}

func TestKataAnalyzeOptions(t *testing.T) {
	c := connect(t, testConfig(1), "boardsize 4 3", "play b B2")
	c.send("kata-analyze w interval 1 ownership true rootInfo true minmoves 5 allow w A1:B1,D3 1")
	c.expect(`^=$`)
	line := c.expect(`^info move .* winrate \d\.\d+ .* rootInfo visits \d+ .* ownership( -?\d\.\d+){12}$`)
	moves := regexp.MustCompile(`info move (A1|B1|D3) `).FindAllString(line, -1)
	if len(moves) != 3 || strings.Count(line, "info move") != 3 {
		t.Errorf("want the three allowed moves in %s", line)
	}
	c.send("kata-analyze b 1 maxmoves 1")
	c.until(`^=$`)
	c.expect(`^info move .* order 0 pv( [A-D]\d| pass)+$`)
	c.send("kata-analyze b 1 colour true")
	c.until(`^\? syntax error: "colour" is not an option`)
}

func TestInputMakesGenmovePlayAtOnce(t *testing.T) {
	config := testConfig(player.MaxLevel)
	config.Player.Visits, config.Player.Time = 0, time.Hour
	c := connect(t, config, "boardsize 5")
	c.send("lz-genmove_analyze b 1")
	c.expect(`^=$`)
	c.expect(leelaInfo)
	c.send("undo")
	c.until(`^play [A-E][1-5]$`)
	c.expect(`^$`)
	c.expect(`^= $`)
	c.expect(`^$`)
	c.send("genmove b")
	c.send("# interrupt")
	c.expect(`^= [A-E][1-5]$`)
}

func TestRawNetworkIsFromWhitesView(t *testing.T) {
	// Black holds the whole board, whoever is to move.
	const setUp = "boardsize 4 3\nkomi 0.5\nset_position b B1 b B2 b B3 b C2 b D2\n"
	layout := regexp.MustCompile(`^= symmetry 5\nwhiteWin 0\.[01]\d+\nwhiteLoss 0\.[89]\d+\n.*\nwhiteLead -.*\n(.*\n){5}` +
		`policy\n[\d.]+ +NAN .*\n(.*\n){2}policyPass [\d.]+ \nwhiteOwnership\n(-0\.\d+\s*){12}$`)
	for _, turn := range []string{"", "play b C1\n"} {
		got := replies(t, testConfig(1), setUp+turn+"kata-raw-nn 5")
		if reply := got[len(got)-1]; !layout.MatchString(reply) {
			t.Errorf("got\n%s", reply)
		}
	}
}

func TestAnOptionThatIsNotHonouredIsReportedOnce(t *testing.T) {
	c := connect(t, testConfig(1), "boardsize 5")
	c.send("kata-analyze 1 pvVisits true ownershipStdev false")
	c.expect(`^=$`)
	c.expect(`^warning: not supported, and left out: pvVisits$`)
	c.expect(`^info `)
	c.send("kata-genmove_analyze b pvVisits true noResultValue true")
	c.until(`^=$`)
	c.expect(`^warning: not supported, and left out: noResultValue$`)
	c.expect(`^(info|play) `)
}
