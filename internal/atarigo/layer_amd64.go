package atarigo

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1

func activate(w *weights, in *inputs, out, hidden *vector) float32 {
	if hasAVX2 {
		return activateAVX2(w, in, out, hidden)
	}
	return activatePlain(w, in, out, hidden)
}

func nudge(w *weights, in *inputs, change *vector) {
	if hasAVX2 {
		nudgeAVX2(w, in, change)
	} else {
		nudgePlain(w, in, change)
	}
}

//go:noescape
func activateAVX2(w *weights, in *inputs, out, hidden *vector) float32

//go:noescape
func nudgeAVX2(w *weights, in *inputs, change *vector)
