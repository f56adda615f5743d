title: Capturing
summary: Fill the last liberty, and the stones come off.
steps:
  centre:
    say: >-
      When a stone’s last liberty is filled, it is captured and taken off the board. This
      white stone has just one left. Capture it.
    hint: Three of its four neighbours are black. Play on the fourth.
    right: Captured! The point where it stood is empty again.
  side:
    say: >-
      A group is captured all at once, when its last shared liberty is filled. On the side,
      the edge does some of the work for you. Capture the two white stones.
    hint: Look along the edge.
    right: Both stones come off together.
  corner:
    say: >-
      In the corner, two edges help you. Find the last liberty of these three white stones,
      and capture them.
    hint: Check the end of the group that has no black stone beside it.
    right: Three stones with one move. The corner is a dangerous place to run out of room.
  bent-group:
    say: >-
      Bigger groups are captured in just the same way. Follow the outline of the marked stones
      until you find the opening.
    hint: Look at the lowest marked stone.
    right: However large a group is, it needs at least one liberty.
  which-one:
    say: >-
      Nobody marks the stones for you in a real game. Only one white group here can be
      captured right now. Find it, and take it.
    hint: Count the liberties of each white group. You want the one with a single liberty.
    right: Well spotted. Looking over the whole board before you play is a fine habit.
  two-at-once:
    say: >-
      One move can capture two separate groups, if it fills the last liberty of both. Take all
      three marked stones.
    hint: Which empty point do the two groups share?
    right: Two groups with one stone.
