from parts import rules
def place_stone(colour, black, white):
    return rules.choose(black, white)
