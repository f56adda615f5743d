title: >-
  Test: reading and judgement
summary: The last test, and a game against 10 kyu.
steps:
  corner:
    say: Is the marked group alive, dead, or does it depend on who plays first?
    right: >-
      It is an L group that is one move from six in the corner, so whoever plays first decides.
  give-up:
    say: Black to live.
    right: You let the stone in atari go, and kept the room for two eyes.
  side:
    say: Black to kill.
    right: The placement came first, and White could not close the end as well.
  ko:
    say: Black to play. Get the best result that you can against the corner.
    right: A ko. This bent four in the corner has too few outside liberties to live outright.
  race:
    say: Win the race between the marked groups.
    right: The vital point stopped two eyes, and three liberties against three was enough.
  ahead:
    say: Komi is 7.5. Who is ahead?
    right: White has at least as much on the board, and the komi as well.
  reduce:
    say: Invade, or stay outside?
    right: White is too solid to invade, so take the border.
    wrong: There is no room to live there.
  play:
    say: >-
      This is the end of the course. When you win about half of your games against this
      opponent, you have reached its goal. Puzzles and reviews will take you on from there.
