title: Making the second eye
summary: Most groups that die had one eye, and a move to spare.
steps:
  divide:
    say: White has just shut you in. That is the moment to stop and look for two eyes. Live.
    hint: Divide your space.
    right: Two eyes. Had you played elsewhere, White would have taken the same point.
  descend:
    say: One eye is finished. The second needs only a door. Live.
    hint: Go down to the edge, and leave a point empty behind you.
    right: An eye need not be large. One point is enough.
  edge:
    say: >-
      There is more room here, and it is tempting to take all of it. But an eye at the very end
      of your wall would be false. Live.
    hint: Make the eye where you hold both its diagonals.
    right: A small real eye is worth more than a large false one.
  not-capture:
    say: >-
      A white stone has landed inside your group. It cannot escape, so capturing it is not the
      point. Making two eyes is. Live.
    hint: Where would White add a second stone?
    right: That divides your space, and the white stone can be taken whenever you like.
  three-stones:
    say: >-
      Two white stones sit in your space. If White adds a third, you can capture them all and
      still die. Live.
    hint: Capture so that your own stone divides the space.
    right: >-
      Had you captured three in a row, White would have played in the middle of them, and left
      you one eye.
  corner-point:
    say: >-
      Widening is not enough here. In the corner, the points next to the corner point make eyes
      with very few stones. Live.
    hint: Play so that you have two ways to finish your eyes.
    right: >-
      White can stop only one of your two ways. The points next to the corner point are called
      the 1-2 points: look at them first.
