package engine

import (
	"sync"
	"syscall/js"
)

// yield follows each slice, and lets JavaScript deliver what has come in. Go
// returns to the event loop only when every goroutine waits, so this one waits for
// a message to itself. A timer would do, but browsers hold those back by 4 ms.
func yield() {
	port, delivered := loopback()
	port.Call("postMessage", nil)
	<-delivered
}

var loopback = sync.OnceValues(func() (js.Value, <-chan struct{}) {
	channel, delivered := js.Global().Get("MessageChannel").New(), make(chan struct{})
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		delivered <- struct{}{}
		return nil
	}))
	return channel.Get("port2"), delivered
})
