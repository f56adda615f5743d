title: Ko for life
summary: When a ko is the best that you can get, and when it is not.
steps:
  block:
    say: >-
      You have one eye, and a white stone has slid into the other. You cannot live outright, but
      a ko is far better than dying. Start it.
    hint: Do not let that stone link up with the outside.
    right: A ko. Even if you lose it, you get two moves in a row somewhere else.
  live:
    say: >-
      Your corner cannot live outright. Look at your two loose stones, and find a way to fight
      on with a ko.
    hint: Join them to the rest, which keeps the space as large as it can be.
    right: Before you give a group up, look for a ko.
  placed:
    say: >-
      White has struck inside your corner. Blocking it from the outside leaves a dead shape.
      Find the move that gets a ko.
    hint: Play on a 1-2 point, against the white stone.
    right: The corner is where kos come most easily, because a stone there has so few liberties.
  kill:
    say: >-
      White looks alive, and a hane would only confirm it. Make White fight a ko for the group.
    hint: Begin inside, on a 1-2 point.
    right: You risk almost nothing in this ko, and White risks everything.
  avoid:
    say: >-
      A ko is only second best. One move here gives a ko, and another lives for certain. Live
      without a ko.
    hint: The corner point itself can make an eye.
    right: When you have found a ko, look once more for something better.
  no-ko:
    say: >-
      The same goes for killing. The obvious move lets White fight a ko. Kill the group
      outright.
    hint: Where would White play to make the ko? Go there first.
    right: No ko, so no threats to count and nothing to pay.
