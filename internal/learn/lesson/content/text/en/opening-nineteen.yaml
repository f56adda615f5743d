title: Opening on 19×19
summary: The same order, with far more room.
steps:
  corner:
    say: >-
      The full board looks endless, but the order is the same: corners, sides, centre. White has
      just enclosed the upper left corner. Your move.
    hint: Is there still an empty corner?
    right: Take the empty corner. With two edges to help, one stone does most there.
    wrong: That surrounds much less than a stone on the third or fourth line of a corner.
  enclose:
    say: >-
      Every corner has a stone. Yours in the upper right is on a 3-4 point: the third line from
      one edge, and the fourth from the other. A star point can wait, but this is lopsided and
      wants a second stone soon.
    hint: Play where White would approach it.
    right: The enclosure takes the point that White wanted, and makes the corner solid.
    wrong: That adds almost nothing to the first stone, and White approaches your other corner.
  approach:
    say: >-
      White has enclosed one corner, and would like to enclose the upper left as well. Prevent
      it.
    hint: Play where White’s second stone would go.
    right: >-
      An approach is as large as an enclosure: now the corner will be shared.
    wrong: >-
      That does less than an approach on the third line, and White gets a good move on the left.
  facing:
    say: >-
      All four corners are enclosed. It is tempting to make yours safer still. What is larger?
    hint: The sides are wide open.
    right: The middle of a side extends from your corner, and stops White from doing the same.
    wrong: Your corner was strong enough. A third stone there adds only a few points.
  lines:
    say: >-
      One side is left. The third line is for territory, and the fourth for growing towards the
      centre. Which move takes the bottom best?
    hint: Go far from your corner, and not too low.
    right: A wide extension on the third or fourth line claims the most for one stone.
    wrong: That is too narrow or too low. It takes a few points where you could have had a side.
  wall:
    say: >-
      You have a long wall in the lower left, facing up the board. How far do you extend from
      it?
    hint: Farther than feels safe.
    right: On this board a wall reaches halfway along a side. An invader would be the weak one.
    wrong: That turns a whole wall into a handful of points.
  wide:
    say: >-
      White has extended close to your stone at the top. That stone has your corner behind it.
      Where is the widest space now?
    hint: Count the empty points along each side.
    right: >-
      Unless a group is in danger, play in the widest space. Your stone at the top is in none.
    wrong: That guards a stone that was safe, while whole sides are still empty.
