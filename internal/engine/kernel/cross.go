package kernel

import "slices"

// A processor that has more adders than multipliers can keep them all busy with
// Winograd's other idea, which crosses the inputs a and b with their weights:
//
//	a×u + b×v = (a+v)×(b+u) - a×b - u×v
//
// The sum of all u×v is known in advance, and that of all a×b serves every
// output channel: Set.cross leaves it in product.excess. So one multiplication does for two, and in integers the
// result is exactly the same.
//
// Each of the first crossedWords pairs of channels in a block is crossed with
// the pair that lies so far after it. The rest are multiplied as they are, which
// balances two adders against two multipliers.
const crossedWords = 5

// crossedStart returns minus the sum of u×v for each lane of a matrix.
func crossedStart(matrix []int16) (start [Lanes]int32) {
	const line = 2 * Lanes
	for block := range slices.Chunk(matrix, Lanes*Lanes) {
		for word := range crossedWords {
			u, v := (*[line]int16)(block[word*line:]), (*[line]int16)(block[(crossedWords+word)*line:])
			for lane := range start {
				start[lane] -= int32(u[2*lane])*int32(v[2*lane]) + int32(u[2*lane+1])*int32(v[2*lane+1])
			}
		}
	}
	return start
}
