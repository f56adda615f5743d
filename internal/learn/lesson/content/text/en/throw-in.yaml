title: The throw-in
summary: A stone given up, to take an eye or a liberty.
steps:
  eye:
    say: >-
      White hopes to join the stone on the edge, and enclose a second eye. Put a stone where it
      can be captured, and kill the group.
    hint: Play on the point where White would connect.
    right: If White captures, the hole is a false eye.
  far-eye:
    say: >-
      You could give atari to the lone white stone from outside. Think where White would answer,
      and kill the group.
    hint: An atari from outside makes White play the very move that lives.
    right: Do not force White to make a good move. Take that point yourself.
  edge:
    say: >-
      A throw-in also takes away liberties: to capture, White must fill one. Capture the marked
      stones before they get home.
    hint: Throw in next to them on the first line, and then give atari.
    right: After the throw-in, each connection left White in atari.
  snap:
    say: >-
      The marked stones have three liberties, and help is close. A throw-in can gain you the
      move that you are missing. Capture them.
    hint: Throw in where they would join the stone on the edge.
    right: One stone given, and White never got out of atari again.
  gap:
    say: >-
      The throw-in need not be on the first line. Find it, and then keep giving atari. Capture
      the marked stones.
    hint: Play in the mouth between the marked stones and their friends.
    right: White was squeezed into a lump, with one liberty too few.
