title: Self-atari
summary: Look before you take away your own liberty.
steps:
  safe-side:
    say: >-
      A move that leaves your own stone with one liberty is called self-atari, and it usually
      just loses the stone. There are two ways to put the marked stone in atari. Choose the
      safe one.
    hint: Imagine your stone on each point, and count its liberties.
    right: >-
      Your new stone has plenty of room. On the other point, White would simply have captured
      it.
  danger-points:
    say: >-
      Some points are traps: a black stone there would be in atari at once. This board has
      two. Tap both.
    hint: Look for empty points with white stones on all sides but one.
    right: >-
      White would capture a stone on either point. The shape in the middle is called a tiger’s
      mouth.
  punish:
    say: >-
      White has just put one of your stones in atari. But that move also filled one of White’s
      own liberties. Do not run: punish the mistake.
    hint: Count the liberties of the group that White has just added to.
    right: >-
      White’s atari was a self-atari. Before you answer a threat, see whether you can capture
      first.
  own-liberty:
    say: >-
      Whole groups can be put in self-atari too. Your three stones and White’s two share a
      liberty. Put the marked stones in atari without harming your own.
    hint: A shared liberty is one of yours as well. Fill the other one.
    right: White is in atari, and you still have two liberties.
