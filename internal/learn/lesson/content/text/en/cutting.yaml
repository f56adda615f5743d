title: Cuts that work
summary: Find the weak link, and check that your stone survives.
steps:
  edge:
    say: >-
      The best cuts come with atari, because White has no time to attack the cutting stone. Cut
      off the marked stone, and capture it.
    hint: Play between it and its friends.
    right: It could only run to the first line, where there is no room.
  behind-hane:
    say: >-
      White has gone down to the edge, and thinks that the border is finished. Look for the
      cutting point. Capture the marked stones.
    hint: They have two liberties. Take the one that joins them to the rest.
    right: Look at White’s cutting points again whenever liberties get filled.
  with-atari:
    say: >-
      You can give atari to the marked stones from two sides. One helps White to connect, and
      the other cuts. Capture them.
    hint: Put your stone on White’s way home, and then chase towards the edge.
    right: An atari that pushes stones towards their friends only makes them strong.
  false-cut:
    say: >-
      Not every cut works. You cut on the second line without an atari, and White attacked your
      stone at once. Can it get away?
    hint: Run, and count its liberties on the first line.
    right: >-
      It is lost. Before you cut, compare your stone’s liberties with those of its neighbours.
  which:
    say: >-
      White’s stones are in several pieces, and one point would join them all. Keep the marked
      stones apart.
    hint: Which empty point touches the most white stones?
    right: The point that White wants most is often the best one for you.
  wedge:
    say: >-
      A jump is usually safe, but not with your stones waiting on both sides. Separate the
      marked stones.
    hint: Play right in the gap. From whichever side White gives atari, you run to the other.
    right: That is a wedge. It needs friends to run to.
