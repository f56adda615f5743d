package tactics

// NoPause is the pause of a caller that has its thread to itself.
func NoPause() {}

// pauseEvery is so many positions as take a fraction of a millisecond.
const pauseEvery = 128

// budget counts the positions that a reader's searches visit between them.
type budget struct {
	left  int
	pause func()
}

func (b *budget) spend() {
	if b.left--; b.left%pauseEvery == 0 {
		b.pause()
	}
}

func (b *budget) overdrawn() bool { return b.left < 0 }
