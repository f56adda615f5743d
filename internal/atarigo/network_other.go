//go:build !amd64

package atarigo

func (n *network) output(sum *sums, plus, minus, shapes []uint16) int32 {
	return n.outputPlain(sum, plus, minus, shapes)
}
