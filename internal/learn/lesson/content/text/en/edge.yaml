title: Chasing to the edge
summary: The side of the board is a wall that you get for free.
steps:
  second-line:
    say: >-
      There are two ways to put this stone in atari. One lets it run along the side, and the
      other drives it into the edge. Capture it.
    hint: Leave it only the liberty on the first line.
    right: On the edge a running stone never gains enough liberties.
  two-stones:
    say: >-
      These two stones are one move from joining their friends. An atari from the wrong side
      would only push them home. Capture them.
    hint: Get in between first.
    right: Cut off and driven to the edge, they had nowhere to go.
  towards-friends:
    say: >-
      Your own stones can be a wall too. Choose the atari that drives the marked stone towards
      them, and away from White’s friend.
    hint: Play between the two white stones.
    right: It ran straight into your waiting stones.
  third-line:
    say: >-
      The marked stone is on the third line, so there is more room to run. Push it down to the
      second line, and then to the first. Capture it.
    hint: Each atari should leave it only the way towards the edge.
    right: Step by step into the edge.
  corner:
    say: >-
      The marked stones are on the first line, with a liberty at each end. One way leads to
      their friends, and the other into the corner. Capture them.
    hint: Cut off the way to their friends.
    right: The corner is a dead end.
  connect-and-die:
    say: >-
      The marked stone could connect to either side. One of those groups is safe, and the
      other is short of liberties. Capture the stone, or more.
    hint: Cut it off from the safe side, and count what happens if it connects the other way.
    right: Connecting only made the catch bigger. Players call this “connect and die”.
