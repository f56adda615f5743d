package engine

import "syscall/js"

// yield follows each slice, and lets JavaScript deliver what has come in. Go
// returns to the event loop only when every goroutine waits, so this one waits for
// a message to itself. A timer would do, but browsers hold those back by 4 ms.
// The channel is new each time, since Node empties a busy one before all else.
func yield() {
	channel, delivered := js.Global().Get("MessageChannel").New(), make(chan struct{})
	receive := js.FuncOf(func(js.Value, []js.Value) any {
		channel.Get("port1").Call("close")
		close(delivered)
		return nil
	})
	defer receive.Release()
	channel.Get("port1").Set("onmessage", receive)
	channel.Get("port2").Call("postMessage", nil)
	<-delivered
}
