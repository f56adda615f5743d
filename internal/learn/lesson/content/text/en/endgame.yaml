title: The endgame
summary: Small moves that decide close games.
steps:
  block:
    say: >-
      In the endgame the big areas are settled, and the borders move a point at a time. White
      is pushing at your wall. Give up as little as you can.
    hint: Block right in front of White’s stone.
    right: Stepping back would have cost you points for nothing.
  push:
    say: >-
      White has left a gap. You cannot live inside, but a stone that stays joined to your wall
      is safe. Take what you can.
    hint: Push in, and make White block.
    right: A point more for you is also a point less for White.
  hane:
    say: >-
      One end of the border is still open. Bending round White’s stone on the first line is
      called a hane. Gain as much as you can, and keep your stone safe.
    hint: Bend underneath White’s wall, and then connect.
    right: >-
      Hane and connect: you will play this in almost every game.
  answer-hane:
    say: >-
      This time White has played the hane, and would like to crawl further along the edge.
      Stop it at the smallest cost.
    hint: Block right in front of it, on the first line.
    right: Blocked. After a block like this, always check whether White can cut behind it.
  bigger:
    say: >-
      Two moves are left that capture something, and White will take whichever you leave. Work
      out what each one is worth. Play the bigger.
    hint: Compare how many points change hands.
    right: Two stones are worth more than one. When several moves are left, take the largest first.
