title: Forbidden points
summary: A stone needs a liberty, unless it captures.
steps:
  no-liberty:
    say: >-
      You may not play a stone that would have no liberties at all. That is called suicide.
      See for yourself: try to play in the middle of the four white stones.
    hint: Play on the empty point that White has surrounded.
    right: >-
      The move is refused, because the stone could not breathe there. Nothing is lost: you
      just choose another move.
  last-liberty:
    say: >-
      The same rule covers groups: you may not fill your own group’s last liberty. Try to join
      your stones in the corner.
    hint: Play on the empty point between your stones.
    right: >-
      Refused: the whole group would have no liberty left.
  exception:
    say: >-
      There is one exception: you may play on a surrounded point if your move captures. The
      captured stones come off first, and that gives your stone liberties. Capture the marked
      stones.
    hint: Their last liberty looks forbidden, but it is not.
    right: The white stones came off, and your stone can breathe.
  corner-exception:
    say: >-
      The corner point has white stones on both sides. Is it forbidden, or does it capture
      something? Take the marked stones.
    hint: Count the liberties of the two marked stones.
    right: It captures, so it is legal.
  which-forbidden:
    say: >-
      Two points on this board are forbidden to Black. Others only look that way. Tap the two
      where you may not play.
    hint: >-
      A surrounded point is allowed if playing there captures, or if the stones round it are
      your own.
    right: Exactly. In the upper right corner you would capture, so that point is allowed.
