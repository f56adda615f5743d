title: Holding together
summary: Which gaps are safe, and how to mend the others.
steps:
  diagonal:
    say: >-
      Two stones on a diagonal are as good as joined while both points between them are empty.
      White has just taken one. Connect the marked stones.
    hint: There were two ways, and one is left.
    right: Two points of which you are sure to get one are called miai.
  which:
    say: >-
      Your marked stones have two diagonal gaps. One needs a move now, and the other does not.
      Keep them all connected.
    hint: At which gap does White already hold one of the two points?
    right: The other gap still has two ways to connect, so it can wait.
  double:
    say: >-
      Now there are two real cutting points, and if you fill one, White cuts at the other.
      Protect both with one move.
    hint: Make two tiger’s mouths at once.
    right: A stone that cuts at either point is in atari at once. Answer each peep by connecting.
  wedge:
    say: >-
      Two stones with one point between them are a jump. White has pushed right into yours on
      the second line. It looks cut, but the edge is on your side. Connect the marked stones.
    hint: Go under White’s stone.
    right: >-
      White cannot cut on the first line: a stone there has too few liberties.
  knight:
    say: >-
      Your stones were linked by a knight’s move: two points along and one across. White has cut
      it with the marked stone. So loose a link is safe only if you can catch the cutting stone.
      Catch it.
    hint: Give atari so that it can only run to the edge.
    right: Before you rely on a knight’s move, read what happens to the stone that cuts it.
