title: Death in the hane
summary: Shrink the space from outside, and then look for the vital point.
steps:
  false:
    say: >-
      When you want to kill, try the hane first: the move that bends under the end of White’s
      wall. Here it is all that you need.
    hint: Which end could still become an eye?
    right: The hane took the point that White needed to close the eye.
  first:
    say: >-
      White’s wall is thick, but only the space behind it counts. Make that space a dead shape.
    hint: Bend in, and see what is left if White blocks.
    right: Blocking leaves a bent three, and you play at the bend.
  one-side:
    say: White has two places for eyes, and would live by closing the open end. Kill the group.
    hint: Hane, and then answer on whichever vital point is left.
    right: After the hane, White could not both block and divide the space.
  five:
    say: >-
      This space is large, and a stone played straight into the middle is not enough. Shrink it
      to a shape that you know, and kill.
    hint: If White blocks your hane, which five-point shape is left?
    right: >-
      If White blocks, a bulky five is left. If White takes the vital point instead, you crawl
      in.
  corner:
    say: A corner group has two ends. This one is closed at one of them. Kill it.
    hint: Bend round the end that is open.
    right: The space was a dead shape as soon as that end was shortened.
  other-side:
    say: >-
      Both ends are open, and only one of the two hanes works. Read each of them before you
      choose. Kill the group.
    hint: An eye is nearly made beside White’s stone in the middle. Spoil it from the right edge.
    right: With two hanes to choose from, the order matters.
