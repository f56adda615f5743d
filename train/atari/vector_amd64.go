package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather, scatter, addScaled, addRectified, gate, dot = gatherAVX2, scatterAVX2, addScaledAVX2, addRectifiedAVX2, gateAVX2, dotAVX2
	}
}

func gatherAVX2(sum *vector, rows *table, which []uint16, images *rowMap)
func scatterAVX2(change *vector, rows *table, which []uint16, images *rowMap)
func addScaledAVX2(sum, v *vector, scale float32)
func addRectifiedAVX2(sum, v *vector, scale float32)
func gateAVX2(out, v, open *vector)
func dotAVX2(v, w *vector) float32
