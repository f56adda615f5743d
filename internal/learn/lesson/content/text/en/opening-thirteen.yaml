title: Opening on 13×13
summary: Corners, sides, and how far to extend.
steps:
  corner:
    say: >-
      On 13×13 the centre is too far from the edges to hold them, so the corners come first.
      Choose your second move.
    hint: One corner is still empty.
    right: An empty corner is the cheapest territory on the board.
    wrong: White 2 takes the last empty corner, and has three to your one.
  enclose:
    say: >-
      Your stone in the upper right is on the third line from one edge, and the fourth from the
      other. Add a second, to make the corner yours.
    hint: Guard the more open side, a knight’s move away.
    right: >-
      This is a corner enclosure: two stones hold about ten points, and face outwards as well.
    wrong: Two stones so close together do little more than one.
  answer:
    say: >-
      White has approached your lower right corner. Answer so that your two corners work
      together.
    hint: Step towards your other stone.
    right: Your corner has room, and the right side begins to look like yours.
    wrong: That spends a whole move on a few points in the corner, and White moves on.
  side:
    say: >-
      All four corners are enclosed. You have the right side, and White the left. Where is the
      next move largest?
    hint: Look between a black corner and a white one.
    right: >-
      A side that lies between both players is worth double: you gain it, and White does not.
    wrong: That side was yours already, so the move adds little, and it is White’s turn.
  wall:
    say: You gave White the lower left corner, and got a wall for it. Now make the wall pay.
    hint: A strong wall can support a stone from far away.
    right: A wide extension puts the whole wall to work. If White comes in between, you attack.
    wrong: That is much too close. The wall was strong already, and White takes a big point.
  away:
    say: >-
      Your wall at the bottom right already watches over the right side. Where does another
      stone add most?
    hint: Play away from your own strength.
    right: The right side can look after itself, so you open up the top too.
    wrong: >-
      That uses a strong wall to surround a few points. White 2 takes the corner at the top.
  base:
    say: >-
      White has secured the lower right corner, and that leaves your stone next to it alone.
      Choose a move that is both safe and big.
    hint: Extend towards your own corner.
    right: That gives the stone a base, and builds the bottom side with your corner.
    wrong: That is low and narrow, and leaves a gap between your positions.
