title: >-
  Test: catching stones
summary: Nobody tells you which technique to use.
steps:
  double:
    say: Nothing is marked. Find a move that is sure to capture something.
    right: >-
      A double atari: White could save only one.
  edge:
    say: Capture the marked stone.
    right: You drove it away from its friends, and into the edge.
  ladder:
    say: Capture the marked stone. Read to the end before you start.
    right: The ladder ran where White had no stone to help.
  net:
    say: The marked stone cuts your position in two. Capture it.
    right: A ladder would have failed, but nothing gets out of a net.
  snap:
    say: Capture the marked stones before they connect.
    right: >-
      A snapback: one stone given, and five taken.
  connect:
    say: White is ready to cut. Keep the marked stones together.
    right: With White so close, only the solid connection will do.
  hold:
    say: What does White’s last move threaten? Choose a letter.
    right: Your stone was about to be caught. Now your right side is one group.
    wrong: White gets to attack your stones on the right.
  play:
    say: >-
      Try it in a game. After each white move, ask what it threatens, and count the liberties of
      any stones that it touches.
