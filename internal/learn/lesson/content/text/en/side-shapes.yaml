title: Side shapes to know
summary: Large spaces that live, and the flaws that kill them.
steps:
  six:
    say: >-
      Six points in a block, on the side, inside a solid wall. Suppose that you play first. Is
      the group alive, dead, or does it depend?
    hint: There are two middle points.
    right: Alive, even with no outside liberties. The side is kinder than the corner.
  six-flawed:
    say: >-
      The same six points, but you hold a corner of the wall, so two white stones are not joined
      to the rest. Kill the group.
    hint: Take a middle point, and then aim at those two stones.
    right: A living shape lives only if its wall is in one piece.
  mend:
    say: Now the flaw is in your own wall, and White has filled the last outside liberty. Live.
    hint: Connecting makes the space smaller. Take a middle point instead.
    right: Filling the flaw would have left a bulky five.
  flower:
    say: >-
      Nearly every six-point space lives. This one, a square with two ears, is the exception.
      Kill it.
    hint: Find the point with four empty neighbours.
    right: The rabbity six is the largest space that one move can kill when the wall has no flaw.
  door:
    say: >-
      Four stones on the third line, with one more at each end: this is called the door group.
      Suppose that White plays first. Is it alive, dead, or does it depend?
    hint: Whichever end White closes, the space is left with a vital point.
    right: The door group is dead as it stands, like the L group in the corner.
  notch:
    say: A row on the second line, with a notch in it that is nearly an eye. Kill the group.
    hint: Play in front of the notch.
    right: White cannot both catch that stone and close the two ends.
  eight:
    say: >-
      Eight points ought to be plenty. But the wall has a flaw, and no outside liberties.
      Several moves get a seki: find the one that kills.
    hint: Begin by cutting off the two loose stones, with atari.
    right: Look at the wall before you count the space.
