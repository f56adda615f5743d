title: Short of liberties
summary: When the move that White needs would be self-atari.
steps:
  connect-and-die:
    say: >-
      White’s stones look linked along the edge, but every connection uses up a liberty. Capture
      the marked stones.
    hint: Give atari, let White connect, and count again.
    right: Connecting only made the loss larger. Strong players would let the two stones go.
  bamboo:
    say: >-
      A bamboo joint cannot be cut, but that is no help if the whole of it runs out of
      liberties. Capture the marked stones.
    hint: Push in, and see how many liberties White has after connecting.
    right: Connected, and captured. Even the best shape needs liberties.
  one-leg:
    say: >-
      Your stone on the second line is in atari, between two marked groups. It looks hopeless,
      but count White’s liberties too. Capture some marked stones.
    hint: Go down to the edge. From which side could White then give atari?
    right: >-
      From neither: each would be self-atari. This is called the golden cockerel standing on one
      leg.
  three:
    say: >-
      White has plenty of room. But three of the stones are not yet joined to the rest, and have
      no liberties outside. Kill the group.
    hint: Give atari to those three from the inside.
    right: >-
      With one outside liberty, White would have lived. When the last one is filled, look again.
  own:
    say: >-
      It happens to you too. Your stones along the edge are short of liberties, and White is
      ready to chase them. Save the marked stone.
    hint: Connect now, while that still leaves you liberties.
    right: Near the end of a game, check your connections each time a neutral point is filled.
