package gtpclient

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain doubles as a badly behaved engine.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, "be-an-engine") {
		os.Exit(m.Run())
	}
	fmt.Println("Welcome to an engine with a banner")
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		switch input.Text() {
		case "list_commands":
			fmt.Print("= name\r\nquit\r\n\r\n")
		case "crash":
			fmt.Fprintln(os.Stderr, "out of stones")
			os.Exit(3)
		case "hang":
			time.Sleep(time.Hour)
		case "babble":
			for {
				fmt.Println("=" + strings.Repeat("a", 1<<16))
			}
		default:
			fmt.Print("? unknown command\n\n")
		}
	}
}

func start(t *testing.T) *Client {
	t.Helper()
	client, err := Start(os.Args[0], "be-an-engine")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func TestRefusalThenReply(t *testing.T) {
	client := start(t)
	_, err := client.Send(t.Context(), "komi %g", 7.5)
	if refusal, ok := errors.AsType[*Refusal](err); !ok || *refusal != (Refusal{"komi 7.5", "unknown command"}) {
		t.Errorf("got %v, want a refusal", err)
	}
	if reply, err := client.Send(t.Context(), "list_commands"); reply != "name\nquit" || err != nil {
		t.Errorf("got %q, %v", reply, err)
	}
}

func TestCrashKeepsStatusAndLog(t *testing.T) {
	client := start(t)
	for _, command := range []string{"crash", "list_commands"} {
		if _, err := client.Send(t.Context(), "%s", command); err == nil || !strings.Contains(err.Error(), "exit status 3") {
			t.Errorf("%s: got %v", command, err)
		}
	}
	if got := client.Stderr(); got != "out of stones\n" {
		t.Errorf("log is %q", got)
	}
}

func TestHangEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := start(t).Send(ctx, "hang"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestEndlessReplyIsRefused(t *testing.T) {
	if _, err := start(t).Send(t.Context(), "babble"); err == nil || !strings.Contains(err.Error(), "longer than") {
		t.Errorf("got %v", err)
	}
}

func TestSplit(t *testing.T) {
	got := Split(`"C:\Program Files\go.exe"  gtp --name='a b' o'clock`)
	if want := []string{`C:\Program Files\go.exe`, "gtp", "--name=a b", "o'clock"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
