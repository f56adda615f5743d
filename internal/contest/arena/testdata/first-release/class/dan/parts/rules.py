def choose(black, white):
    return 9, 9
