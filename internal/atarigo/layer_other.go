//go:build !amd64

package atarigo

func activate(w *weights, in *inputs, out, hidden *vector) float32 {
	return activatePlain(w, in, out, hidden)
}

func nudge(w *weights, in *inputs, change *vector) { nudgePlain(w, in, change) }
