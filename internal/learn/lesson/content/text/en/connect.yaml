title: Connecting and cutting
summary: Keep your stones together, and White’s apart.
steps:
  peep:
    say: >-
      White is peeping at the gap in your wall, and threatens to push through. Two weak groups
      are much more trouble than one strong one. Connect the marked stones.
    hint: The simplest move is the best.
    right: Solidly joined. There is a saying that even a fool connects against a peep.
  cutting-point:
    say: >-
      Your two marked stones touch only diagonally, and White already holds one of the two
      points between them. The other is a cutting point. Protect it.
    hint: Fill the point, or put a third stone next to it.
    right: >-
      Safe. You can fill a cutting point, or make a tiger’s mouth: three stones round it, so
      that a stone played inside is in atari at once.
  bamboo:
    say: >-
      Two pairs of stones side by side make a bamboo joint. It has two ways to connect, so it
      cannot be cut. White has just tried one of them.
    hint: Take the other.
    right: >-
      Whichever point White takes, you take the other. So there is no need to connect a bamboo
      joint early.
  cut:
    say: >-
      Now it is White who has a cutting point. If you cut there, White has two groups to look
      after. Separate the marked stones.
    hint: Play where the two marked stones would join.
    right: White is in two pieces, and your cutting stone has a friend close by.
  push-through:
    say: White ignored your peep. Make White regret it, and split the marked stones.
    hint: Push into the gap.
    right: Your stones run right through White’s position.
  underneath:
    say: >-
      The edge can be a bridge. White stands between your two groups, but there is room to
      slip underneath. Connect the marked stones.
    hint: Look at the edge, called the first line, right below White’s lowest stone.
    right: A white stone that tried to cut here would be caught against the edge.
  by-capture:
    say: >-
      White has already cut you. There is still a way to connect: capture the cutting stone.
      Join the marked stones.
    hint: Put the cutting stone in atari, so that it can only run to the edge.
    right: With the cutting stone caught, your groups are one.
