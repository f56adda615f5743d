title: Corner shapes to know
summary: The L group, its relatives, and six in the corner.
steps:
  l-group:
    say: >-
      These four stones are called the L group, and they turn up in game after game. Suppose
      that White plays first. Are they alive, dead, or does it depend?
    hint: Whichever end White closes, you can hane at the other or strike inside.
    right: The L group is dead as it stands. Knowing that saves you a great deal of reading.
  l-kill:
    say: >-
      Prove it. White has closed one end of an L group, and threatens to close the other. Kill
      it.
    hint: Hane, and a block would leave a bulky five.
    right: The L group is one move short, whatever White tries.
  l-plus-one-live:
    say: >-
      With one more stone on the second line, an L group depends on who plays first. This one is
      yours. Live.
    hint: Do not widen. Take the vital point in the middle of the corner.
    right: White can shrink it from both ends, but you keep two eyes.
  l-plus-one-kill:
    say: >-
      Now White has the L group with an extra stone, and it is your turn. Kill it, without a ko.
    hint: Hane under the extra stone, and it is much like a plain L group.
    right: Reduce a new shape to one that you know.
  six-tight:
    say: >-
      Six in the corner depends on its outside liberties. This group has none. Kill it outright.
    hint: Start on the 2-2 point. White will be too short of liberties to give atari.
    right: With no outside liberties, it dies without a ko.
  six-one:
    say: >-
      The same shape, with one outside liberty. The move that just worked now fails, and the
      best that you can get is a ko. Start it.
    hint: Try the other middle point, on the first line.
    right: One outside liberty turns death into a ko.
  six-two:
    say: >-
      And with two outside liberties? Suppose that you play first. Is the group alive, dead, or
      does it depend?
    hint: White now has time to press your stones into the corner.
    right: With no outside liberty it dies, with one it is a ko, and with two it lives.
