title: Eyes
summary: Why some groups can never be captured.
steps:
  one-eye:
    say: >-
      An empty space walled in by one group is called an eye. This white group is surrounded,
      and its one small eye is its last liberty. Capture it.
    hint: You may play inside the eye, because the move captures.
    right: >-
      One small eye was not enough to save it. A group that cannot avoid capture is called
      dead.
  two-eyes:
    say: >-
      This group is surrounded too, but it has two separate eyes. Try to play in either of
      them.
    hint: Choose one of the two empty points inside.
    right: >-
      Refused: the other eye is still a liberty, so you capture nothing. You can never fill
      both at once, so the group is alive for good.
  make-two:
    say: >-
      A group with two separate eyes can never be captured, because White cannot fill both at
      once. Such a group is alive. Make two eyes for your stones.
    hint: Divide the three empty points in two.
    right: >-
      Two eyes. White may not play in either, so your group is safe for the rest of the game.
  stop-two:
    say: >-
      White would love to make two eyes here. The point that White needs is the point that you
      need. Play there first.
    hint: Where would White play to divide the space?
    right: >-
      White can only ever make one eye, so the group is dead: it cannot avoid capture.
  false-eye:
    say: >-
      White seems to have two eyes, but look closely: the marked stones are not joined to the
      rest. An eye whose wall can be captured is a false eye. Capture the marked stones.
    hint: The marked stones are in atari.
    right: The false eye is gone. With only one real eye, the rest of the group is dead too.
  spot-false:
    say: >-
      Look at an eye’s diagonals to test it. One enemy stone there can spoil an eye on the
      edge, and it takes two in the centre. Two of these four black eyes are false: tap them.
    hint: Which eyes have a wall that is made of separate groups?
    right: >-
      White can put part of each wall in atari. So both groups have just one real eye, and are
      dead.
  make-real:
    say: >-
      Your group has one real eye, in the corner. The second will turn false if White gets to
      its weak spot. Make it real.
    hint: Join the two stones on the edge to the rest.
    right: One solid wall round two real eyes. You are alive.
  make-false:
    say: >-
      White has one real eye, and needs one more move to finish the other. Make the second eye
      false.
    hint: Take the diagonal point, so that the lone stone can never join up.
    right: The lone stone is cut off, the eye is false, and the whole group is dead.
