title: Open borders
summary: Close the widest door first, or walk through White’s.
steps:
  block:
    say: >-
      An area is not yours until its border reaches the edge. White has crept under your stones
      at the bottom.
    hint: Stop White on the line where White is moving.
    right: The block keeps the whole lower left.
    wrong: White 2 crawls on along the second line, into the area that was to be yours.
  edge:
    say: Several borders are open. For each, ask how much lies behind it.
    hint: Your largest area is the lower left.
    right: Moving the border there gains for you and takes from White, both at once.
    wrong: >-
      Little lies behind that point. White 2 goes for the bottom edge, where much more does.
  side:
    say: >-
      White’s two stones in the upper right are weak. But look at where White’s long wall can
      go.
    hint: Close the right side, and keep White’s groups apart.
    right: White’s wall is stopped, and the two stones are on their own inside your area.
    wrong: Chasing from there leaves the door open, and White’s strong stones can come to help.
  wider:
    say: >-
      White has just blocked at the top. A border on the first line is seldom the largest. Which
      one is?
    hint: On the second line, there is more behind a move.
    right: This makes the lower left corner yours, and keeps White’s bottom group small.
    wrong: >-
      The first line is worth only a couple of points. White gets to the larger borders first.
  hane:
    say: >-
      White’s borders are open too. Your group at the bottom wants room, and White’s left side
      has a way in.
    hint: Bend round the end of White’s wall.
    right: One move widens your group and cuts into White’s territory.
    wrong: White 2 closes that side first, and squeezes your bottom group while doing it.
  jump-in:
    say: >-
      The top of the board belongs to nobody yet. Whoever plays there first also decides how
      much room your left group has.
    hint: Jump ahead from your stones on the left.
    right: Your group has room to live, and White’s corner is gone.
    wrong: White 2 takes the top first, and your left group is cramped.
