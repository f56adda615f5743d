package engine

import (
	"runtime"
	"syscall/js"
	"time"
)

// longestTurn spaces the trips to JavaScript, each of which costs as much as a visit's own work.
const longestTurn = 10 * time.Millisecond

var turnBegan time.Time // Go has one thread here, and interrupts no goroutine

// JavaScriptHasRun is for a slice that has waited for a message, and so need not yield.
func JavaScriptHasRun() { turnBegan = time.Now() }

// yield follows each slice, and lets JavaScript deliver what has come in. Go
// returns to the event loop only when every goroutine waits, so this one waits for
// a message to itself. A timer would do, but browsers hold those back by 4 ms.
// The channel is new each time, since Node empties a busy one before all else.
func yield() {
	if time.Since(turnBegan) < longestTurn {
		runtime.Gosched()
		return
	}
	channel, delivered := js.Global().Get("MessageChannel").New(), make(chan struct{})
	receive := js.FuncOf(func(js.Value, []js.Value) any {
		channel.Get("port1").Call("close")
		JavaScriptHasRun()
		close(delivered)
		return nil
	})
	defer receive.Release()
	channel.Get("port1").Set("onmessage", receive)
	channel.Get("port2").Call("postMessage", nil)
	<-delivered
}
