package kernel

func vector() *Set { return nil }
