package atarigo

import "golang.org/x/sys/cpu"

func (n *network) output(sum *sums, plus, minus, shapes []uint16) int32 {
	if cpu.X86.HasAVX2 {
		return outputAVX2(n, sum, plus, minus, shapes)
	}
	return n.outputPlain(sum, plus, minus, shapes)
}

//go:noescape
func outputAVX2(n *network, sum *sums, plus, minus, shapes []uint16) int32
