title: The 3-3 invasion
summary: Three standard ways to share a star point’s corner.
steps:
  block:
    say: >-
      A standard corner sequence is called a joseki. Learn the reasons, and the moves follow.
      White has invaded under your star point, at the 3-3 point, and will live there. What can
      you get in return?
    hint: Touch the white stone, and shut it out of one side.
    right: >-
      Either block is right. White gets the corner, and you get a wall that faces the side you
      blocked.
    wrong: That blocks neither side, so White 2 chooses which way to go.
  extend:
    say: >-
      Black 2 blocks, and White 3 crawls for room. Black 4 bends round White’s stones to press
      them down: that is a hane. White 5 bends back, Black 6 strengthens 4, and White 7 crawls
      again. Continue.
    hint: Stay one step ahead, on the same line.
    right: Your wall stays in front, so White cannot bend up round it.
    wrong: White 2 cuts that stone off, and it gains you nothing. Make your wall longer first.
  connect:
    say: >-
      After Black 1, White widens the corner with 2, so that it has room for two eyes. Black 3
      blocks, and White 4 connects. One move finishes the sequence.
    hint: Black 3 is joined to the wall only by a diagonal.
    right: >-
      A white stone that cut now would be in atari at once. White has about ten points, and you
      have a solid wall.
    wrong: White 2 cuts, and your wall is in two pieces.
  crawl:
    say: >-
      Now you are the invader. Black 1 takes the 3-3 point, and White 2 blocks the left side.
      Your stone needs room.
    hint: Go the way that is still open, and keep your stones joined.
    right: Crawling on the third line is solid, and every step adds room for eyes.
    wrong: White 2 blocks the other side too, and your stones are cramped.
  slide:
    say: >-
      Black 3 crawls, and White 4 extends above it, ready to block the bottom side next. Settle
      your group.
    hint: Get ahead of White 4, low enough that you cannot be cut.
    right: >-
      This knight’s move, two along and one across, reaches the side first. Your group has room
      to live, and White has the outside.
    wrong: White 2 blocks the bottom side, and you must live small.
  double-hane:
    say: >-
      If you want the corner back, block again at 6 instead of extending. This is the double
      hane. White 7 answers with an atari. Which stone matters?
    hint: Black 4 keeps the white stones apart.
    right: >-
      Your stone is safe, and the white stone that gave atari is cut off from the corner. Your
      stone on the second line can be spared.
    wrong: White 2 captures the stone that held your position together.
  trade:
    say: >-
      Black 1 connects, and White 2 puts your second-line stone in atari. Get something for it.
    hint: Give an atari of your own, on the corner side.
    right: >-
      Black 1 is atari, so White 2 captures. Then 3 traps two stones. White has the side, and
      the corner is yours.
    wrong: >-
      That fights over one small stone, and White gains by it. Give it up, and aim at the two in
      the corner.
