def first_free(black, white):
    return min({(x, y) for x in range(7) for y in range(7)} - black - white)
def place_stone(colour, black, white):
    return first_free(black, white)
