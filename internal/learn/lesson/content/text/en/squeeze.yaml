title: The squeeze
summary: Let White capture, and keep giving atari.
steps:
  first:
    say: >-
      One of your stones is in atari. Do not save it: make White spend moves on it while you
      close in. Capture the marked stones.
    hint: Give atari from the outside, so that White has to capture.
    right: That is a squeeze. White took one stone, filled its place, and ran out of liberties.
  centre:
    say: >-
      The same idea works in the centre, if your stones are waiting. White gets one more step
      this time. Capture the marked stones.
    hint: Every move of yours must be an atari.
    right: White’s stones ended as a dumpling, with nowhere to go.
  ladder:
    say: >-
      After a squeeze, the lump may still have two liberties. Then a ladder finishes it. Capture
      the marked stones.
    hint: Cut them off from the lone white stone, squeeze, and drive them to the edge.
    right: Squeeze first, ladder second. A dumpling is easy to chase.
  throw-in:
    say: >-
      This time there is no stone to sacrifice yet, so provide one. Then squeeze, and read the
      ladder. Capture the marked stones.
    hint: Throw in where White’s stones would join.
    right: >-
      Throw in, atari, and a ladder: three techniques in one chase.
  side:
    say: >-
      Near the edge, White can fight back by capturing one of your stones. Allow it, if White is
      still short of liberties afterwards. Capture the marked stones.
    hint: Block on the side that leads to the corner, and do not stop to defend.
    right: Taking a stone did not save White. Count the liberties after the capture, not before.
