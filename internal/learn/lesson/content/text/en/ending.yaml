title: Ending the game
summary: Close the borders, pass, and agree on dead stones.
steps:
  close-border:
    say: >-
      A game ends when neither player has anything left to gain. First, every border must be
      closed, because an area with a gap is nobody’s territory. Close yours.
    hint: Find the place where White could still walk in.
    right: Now every empty point is behind one player’s wall.
  edge-gap:
    say: >-
      A wall has to reach all the way to the edge. The last point is easy to overlook. Finish
      your wall.
    hint: Follow your wall to both of its ends.
    right: Sealed. Always check both ends of a wall before you pass.
  neutral:
    say: >-
      An empty point between the two walls is nobody’s territory. It is called neutral. Tap
      the three neutral points.
    hint: Look for empty points that touch both a black stone and a white one.
    right: >-
      Players fill these in turn at the end, because each stone on the board is worth a point.
  last-point:
    say: >-
      Is it time to pass? Pass if there is nothing left to gain, and otherwise play the move
      that gains something.
    hint: Is there an empty point between the walls?
    right: The last neutral point is yours, and that is one more for your score.
  mend:
    say: >-
      White has filled the last neutral point, and the border looks closed. But filling it
      took away a liberty. Check your wall before you pass.
    hint: Which of your stones has only one liberty?
    right: Now the wall is sound, and it really is time to pass.
  pass:
    say: >-
      The borders are closed, and no move gains anything. Instead of playing a stone, you may
      always pass. Pass now.
    hint: Use the Pass button, not the board.
    right: White passes too. Two passes in a row end the play.
  dead-stones:
    say: >-
      After two passes, stones that could not avoid capture are dead, and come off without a
      fight. Here one white stone and one black stone are trapped, with no room for two eyes.
      Tap both.
    hint: Look for a lone stone inside the other colour’s wall.
    right: >-
      They come off, and their points go to the surrounder. If players disagree, they simply
      play on and find out.
  dead-group:
    say: >-
      Each side has surrounded a group in a corner. One of the two is alive, and stays. Tap
      the one that is dead.
    hint: Count the eyes of each corner group.
    right: >-
      White’s corner has a single small eye, so it is dead. Yours has two, and lives even
      though it is surrounded.
