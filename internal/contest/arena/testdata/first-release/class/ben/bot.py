from brain.grid import first_free
def place_stone(colour, black, white):
    return first_free(black, white)
